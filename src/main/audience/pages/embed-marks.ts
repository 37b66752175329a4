/** What an embed tells the GM of its facts: the same as the margin of their own page does. */
import type { MarkdownNode } from '../../../shared/markdown'
import { gmOnlyLabel } from '../../../shared/world/gm-only-label'
import type { Fact } from '../../world/fact'
import type { Page } from '../../world/page'
import type { StoredPage } from '../../world/page/stored-page'
import type { FactStatus } from '../../world/showing'
import { readingsOf } from '../../world/showing/gm-only'
import type { Knowledge } from '../knowledge'

/** A fact, and as much of it as is embedded. */
export interface EmbeddedPart {
  fact: Fact
  nodes: MarkdownNode[]
  isWhole: boolean
}

function shade(node: MarkdownNode, { gmOnly }: FactStatus): MarkdownNode {
  if (node.type === 'heading') return node
  return { type: 'secret', children: [node], ...(!gmOnly && { label: 'Partly GM only' }) }
}

/** It caches, so use one for a single query. The table's pages get no marks. */
export class EmbedMarks {
  private readonly statuses = new Map<StoredPage, Map<string, FactStatus>>()

  constructor(private readonly knowledge: Knowledge) {}

  /** The parts' nodes, with what is GM only marked as such. Neighbours share a label. */
  shaded({ stored }: Page, parts: EmbeddedPart[]): MarkdownNode[] {
    const all: MarkdownNode[] = []
    for (const { fact, nodes } of parts) {
      const status = stored && this.statusOf(stored, fact)
      const label = status && this.causeOf(status, stored)
      const last = all.at(-1)
      if (!label)
        all.push(...(status?.held.length ? nodes.map((node) => shade(node, status)) : nodes))
      else if (last?.type === 'secret' && last.label === label) last.children?.push(...nodes)
      else if (nodes.length > 0) all.push({ type: 'secret', label, children: [...nodes] })
    }
    return all
  }

  /** The ids of the facts, by what the table has of them. */
  known(
    { stored }: Page,
    parts: EmbeddedPart[],
  ): Pick<MarkdownNode, 'unshown' | 'shown' | 'outdated' | 'excerpts'> {
    if (!stored) return {}
    const ids: Partial<Record<FactStatus['state'], string[]>> = {}
    for (const { fact } of parts) {
      // A fact from play is not in the document, and so has no status.
      const state =
        this.statusOf(stored, fact)?.state ?? (stored.copy(fact.id) ? 'shown' : 'unshown')
      const reading = readingsOf(stored).get(fact.id)
      if (state !== 'unshown' || (reading?.open && !reading.gmOnly))
        (ids[state] ??= []).push(fact.id)
    }
    const excerpts = parts.filter(({ isWhole }) => !isWhole).map(({ fact }) => fact.id)
    return excerpts.length > 0 ? { ...ids, excerpts } : ids
  }

  /** The label of a fact that is GM only for a cause that is easy to miss. */
  private causeOf(status: FactStatus, page: StoredPage): string | undefined {
    const { realName } = status
    const reason = this.knowledge.reasonFor(status, page)
    return reason || realName ? gmOnlyLabel({ reason, realName }) : undefined
  }

  private statusOf(page: StoredPage, { id }: Fact): FactStatus | undefined {
    const byId =
      this.statuses.get(page) ??
      new Map(this.knowledge.statusesIn(page).map((status) => [status.fact.id, status]))
    this.statuses.set(page, byId)
    return byId.get(id)
  }
}
