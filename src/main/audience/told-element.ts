/** An element in words, as one audience may see it. */
import type { NameFinder } from '../../shared/links'
import { pagesIn } from '../../shared/markdown'
import { sentences } from '../../shared/prose'
import type { PageRef } from '../../shared/queries'
import type { ToldElement, ToldFact } from '../../shared/world'
import { isStruck } from '../engine/context'
import type { PastEntry } from '../engine/types'
import { isListed, isQuiet } from '../log/record'
import { byIndex, type Element } from '../world/element'
import { carriedFact, isFact } from '../world/facts'
import { World } from '../world/world'
import type { Gate } from './gate'
import { toldFact } from './told-fact'

export function wordingFrom(facts: readonly { text: string }[]): string {
  return sentences(facts.map(({ text }) => text))
}

function told(gate: Gate, element: Element, facts: ToldFact[], history: PastEntry[]): ToldElement {
  const { id, name, aliases, secret, retired } = gate.named(element)
  return {
    id,
    kind: element.kind,
    name,
    aliases,
    tags: gate.tags(element),
    character: gate.characterOf(element),
    wording: sentences(facts.map(({ words }) => words)),
    retired,
    secret,
    facts,
    history: history.filter((entry) => isListed(entry) && !isStruck(entry)).map(({ id }) => id),
  }
}

export function toldElement(
  gate: Gate,
  finder: NameFinder,
  element: Element,
  isDrawn?: boolean,
): ToldElement {
  const facts = gate.facts(element).map((fact) => toldFact(gate, finder, fact, element, isDrawn))
  return told(gate, element, facts, gate.history(element))
}

/**
 * As it stood when that session was over, but with today's names, and without what has been hidden
 * since. Null unless the session made or changed it.
 */
export function toldInSession(
  gate: Gate,
  finder: NameFinder,
  element: Element,
  session: number,
): ToldElement | null {
  if (!element.entries.some((entry) => entry.session === session)) return null
  const then = World.of(element.history.filter((entry) => entry.session <= session))
  const isSeen = (entry: PastEntry): boolean =>
    entry.session <= session &&
    (gate.isGm ||
      (!element.hides(entry) &&
        !then.of(entry)?.hides(entry) &&
        (carriedFact(entry) === undefined || (gate.story.revealedIn(entry) ?? 0) <= session)))
  // There are several if they were merged later.
  const parts = then.all()
  const facts = parts.flatMap((part) => part.facts).filter(({ entry }) => isSeen(entry))
  if (parts.length > 1) facts.sort((a, b) => byIndex(a.entry, b.entry))
  const history = element.history.filter(isSeen)
  const last = history.findLast(
    (entry) => isListed(entry) && !isStruck(entry) && (isFact(entry) || !isQuiet(entry)),
  )
  if ((facts.length === 0 && !element.kept) || last?.session !== session) return null
  const today = facts.map((fact) => toldFact(gate, finder, element.fact(fact.id) ?? fact, element))
  const { kind, retired } = then.get(element.id) ?? parts[0] ?? element
  return { ...told(gate, element, today, history), kind, retired }
}

/** The ids of the other elements that its facts mention. */
export function linksOf(finder: NameFinder, { id, facts }: ToldElement): string[] {
  const mentioned = facts.flatMap(({ text, body }): PageRef[] =>
    body ? pagesIn(body) : finder.mentioned(text, id),
  )
  return [
    ...new Set(
      mentioned.filter((each) => each.is === 'element' && each.id !== id).map((each) => each.id),
    ),
  ]
}
