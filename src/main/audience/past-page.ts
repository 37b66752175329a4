/** A page as one session left it, but without what has been hidden since. */
import type { Element } from '../world/element'
import type { Fact } from '../world/fact'
import type { Page } from '../world/page'
import { World } from '../world/world'

export interface PastPage extends Pick<Page, 'kind' | 'retired'> {
  /** In today's words. */
  facts: Fact[]
  /** It stands even with none. */
  kept: boolean
}

/** `page` is that element today, as the audience has it. */
export function pageAsOf(element: Element, page: Page, session: number): PastPage {
  const then = World.of(element.history.filter((entry) => entry.session <= session))
  // There are several if they were merged later.
  const parts = then.all()
  const former = new Map(page.formerFacts().map((fact) => [fact.id, fact]))
  const today = (id: string): Fact | undefined => page.fact(id) ?? former.get(id)
  const facts = parts.flatMap((part): Fact[] => {
    if (page.element) return part.facts.standing.map((fact) => page.fact(fact.id) ?? fact)
    const known = part.copies.standing.filter(({ revealed }) => (revealed?.session ?? 0) <= session)
    return known.flatMap(({ id }) => today(id) ?? [])
  })
  if (parts.length > 1) facts.sort((a, b) => a.origin.index - b.origin.index)
  const { kind, shownKind, retired } = then.get(element.id) ?? parts[0] ?? element
  return { facts, kind: page.element ? kind : shownKind, retired, kept: element.kept }
}
