/** Queries on what one player has privately, for their phone's list. */
import type { MarkdownNode } from '../../shared/markdown'
import type { KnownPage, PrivateItem, PrivateItems } from '../../shared/phones/mine'
import type { PageRef } from '../../shared/requests/queries'
import { textOf } from '../log/record'
import type { Fact, Origin } from '../world/fact'
import type { Page } from '../world/page'
import { FactRenderer } from './pages/fact-renderer'
import type { PlayerKnowledge } from './knowledge/player'

/** The most of one item's facts that is sent. The rest is on its page. */
const ITEM_BYTES = 8000

/** An item before its body is rendered. */
interface Found extends Pick<Origin, 'index' | 'time' | 'session'> {
  id: string
  kind: PrivateItem['kind']
  text?: string
  isWaiting?: boolean
  /** The whisper that it answers. */
  asked?: Found
  page?: Page
}

interface Outline {
  /** The ids of what the GM has sent, oldest first. */
  received: string[]
  /** Everything about each item that can change. */
  states: unknown[]
}

export class PrivateQueries {
  private cache: { pages: unknown; notes: number; outline: Outline } | null = null

  constructor(private readonly knowledge: PlayerKnowledge) {}

  get player(): string {
    return this.knowledge.player
  }

  items(limit: number, skip = 0): PrivateItems {
    const all = this.found().reverse()
    const items = all.slice(skip, skip + limit).map((each) => this.render(each))
    return { items, more: all.length > skip + limit }
  }

  /** Every view asks for this, so it is cached until an item may have changed. */
  outline(): Outline {
    const pages = this.knowledge.privatePages()
    const notes = this.knowledge.privateNotesRevision
    if (this.cache?.pages === pages && this.cache.notes === notes) return this.cache.outline
    const all = this.found()
    const states = all.map(({ id, text, isWaiting, asked, page }) => [
      ...[id, text, isWaiting, asked?.text, page?.id, page?.name],
      page?.shownBy(id).map((fact) => fact.id),
    ])
    const received = all.filter(({ kind }) => kind !== 'whisper').map(({ id }) => id)
    this.cache = { pages, notes, outline: { received, states } }
    return this.cache.outline
  }

  /** Null if the player does not know the page. */
  page(ref: PageRef): KnownPage | null {
    const page = this.knowledge.pageAt(ref)
    if (page) return this.heading(page)
    const sheet = this.knowledge.pagelessAt(ref)
    return sheet ? { is: 'character', id: sheet.id, name: sheet.name, isPrivate: false } : null
  }

  /** The page on which the player has any of these facts privately. */
  pageWith(facts: string[]): PageRef | undefined {
    const { page } =
      this.knowledge.privatePages().find((own) => facts.some((id) => own.page.isPrivate?.(id))) ??
      {}
    return page && { is: 'element', id: page.id }
  }

  private heading({ id, name }: Page): KnownPage {
    return { is: 'element', id, name, isPrivate: this.knowledge.table.page(id)?.name !== name }
  }

  /** Oldest first. */
  private found(): Found[] {
    const { knowledge } = this
    const shown = knowledge.privatePages().flatMap(({ page, privateCopies }) =>
      privateCopies.map(({ entry: id, copy }): Found => {
        const { index, time, session } = copy.origin
        return { id, kind: 'shown', index, time, session, page }
      }),
    )
    const notes = new Map<string, Found>()
    for (const record of knowledge.privateNotes()) {
      const { id, index, time, session, event } = record
      const kind = 'by' in event ? 'whisper' : 'note'
      const asked = 'answers' in event ? notes.get(event.answers ?? '') : undefined
      if (asked) notes.delete(asked.id)
      const text = textOf(record)
      const isWaiting = knowledge.isWaiting(id)
      notes.set(id, { id, kind, index, time, session, text, isWaiting, asked })
    }
    const all = [...new Map(shown.map((each) => [each.id, each])).values(), ...notes.values()]
    // A new volume stores its pages in a different order, so sort by time first.
    return all.sort((a, b) => a.time - b.time || a.index - b.index)
  }

  private render({
    id,
    kind,
    time,
    session,
    text = '',
    isWaiting = false,
    asked,
    page,
  }: Found): PrivateItem {
    const plain: MarkdownNode[] = [{ type: 'paragraph', children: [{ type: 'text', value: text }] }]
    const content = page ? this.start(page, page.shownBy(id)) : { body: plain, isCut: false }
    const at = new Date(time).toISOString()
    return {
      id,
      kind,
      time: at,
      session,
      ...content,
      page: page ? this.heading(page) : null,
      isWaiting,
      asked: asked?.text,
    }
  }

  private start(page: Page, facts: Fact[]): Pick<PrivateItem, 'body' | 'isCut'> {
    const body: MarkdownNode[] = []
    let left = ITEM_BYTES
    for (const fact of facts) {
      if (left < 0) return { body, isCut: true }
      const nodes = new FactRenderer(this.knowledge).body(fact, [page])
      left -= JSON.stringify(nodes).length
      body.push(...nodes)
    }
    return { body, isCut: false }
  }
}
