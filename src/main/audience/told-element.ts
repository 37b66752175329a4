/** An element in words, as one audience may see it. */
import type { NameFinder } from '../../shared/links'
import { sentences } from '../../shared/prose'
import type { ToldFact, WorldElement } from '../../shared/world'
import { isStruck } from '../engine/context'
import type { PastEntry, Provenance } from '../engine/types'
import { isListed, isQuiet } from '../log/record'
import { isKnownZone } from '../../shared/time'
import { byIndex, type Element } from '../world/element'
import { carriedFact, creditFor, isFact, takenFrom, type Fact } from '../world/facts'
import { World } from '../world/world'
import type { Gate } from './gate'

/** `history` has the ids of its entries. */
export type ToldElement = Omit<WorldElement, 'history' | 'links'> & { history: string[] }

export function wordingFrom(facts: readonly { text: string }[]): string {
  return sentences(facts.map(({ text }) => text))
}

function provenanceOf({ story, state }: Gate, entry: PastEntry): Provenance {
  const { session, before } = entry
  return (
    carriedFact(entry) ?? {
      credit: creditFor(entry, state),
      session,
      when: `${before.session ? '' : before.sessions > 0 ? 'after ' : 'before '}session ${session}`,
      time: new Date(entry.time).toISOString(),
      zone: story.zoneOf(session),
    }
  )
}

export function toldFact(gate: Gate, { id, entry, text, secret }: Fact): ToldFact {
  const { credit, session, when, time, zone } = provenanceOf(gate, entry)
  return {
    entry: id,
    text,
    credit,
    session,
    when,
    time,
    zone: zone && isKnownZone(zone) ? zone : undefined,
    secret,
    revealed: gate.story.revealedIn(entry) ?? null,
    from: gate.record(takenFrom(entry) ?? '')?.id ?? null,
  }
}

function told(gate: Gate, element: Element, facts: Fact[], history: PastEntry[]): ToldElement {
  const { id, name, aliases, secret, retired } = gate.named(element)
  return {
    id,
    kind: element.kind,
    name,
    aliases,
    wording: wordingFrom(facts),
    retired,
    secret,
    facts: facts.map((fact) => toldFact(gate, fact)),
    history: history.filter((entry) => isListed(entry) && !isStruck(entry)).map(({ id }) => id),
  }
}

export function toldElement(gate: Gate, element: Element): ToldElement {
  return told(gate, element, gate.facts(element), gate.history(element))
}

/**
 * As it stood when that session was over, but with today's names, and without what has been hidden
 * since. Null unless the session made or changed it.
 */
export function toldInSession(gate: Gate, element: Element, session: number): ToldElement | null {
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
  if (facts.length === 0 || last?.session !== session) return null
  const today = facts.map((fact) => element.fact(fact.id) ?? fact)
  const { kind, retired } = then.get(element.id) ?? parts[0] ?? element
  return { ...told(gate, element, today, history), kind, retired }
}

/** The ids of the other elements that its facts mention. */
export function linksOf(finder: NameFinder, { id, facts }: ToldElement): string[] {
  const mentioned = facts.flatMap(({ text }) => finder.mentioned(text, id))
  return [...new Set(mentioned.filter(({ is }) => is === 'element').map((each) => each.id))]
}
