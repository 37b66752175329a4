/** Elements in words, for the GM or for the table. */
import type { ElementKind } from '../../../shared/game'
import type { NameFinder } from '../../../shared/links'
import type { WorldQuery } from '../../../shared/queries'
import { folded } from '../../../shared/words'
import type { Work } from '../../../shared/work'
import type { Fact, WorldElement, WorldPage } from '../../../shared/world'
import { isStruck } from '../../engine/context'
import type { State } from '../../engine/types'
import { excerpt, sentences } from '../prose'
import { isQuiet, type LogRecord } from '../record'
import { searchFor } from '../search'
import type { Story } from '../story'
import { isKnownZone } from '../time'
import { Element } from './element'
import { creditFor, isFact, rewords, wordingOf } from './facts'
import { namedElement } from './world'

/** Who is reading, and the campaign as it is today. */
export interface Reader {
  story: Story
  state: State
  forGm: boolean
}

export function wordingFrom(facts: readonly LogRecord[]): string {
  return sentences(facts.map(wordingOf))
}

export function publicWording(element: Element): string {
  return wordingFrom(element.factsFor(false))
}

/** What an entry calls its element: today's name, or else how it began at the time. */
export function calledIn(record: LogRecord, element: Element | undefined): string {
  const earlier = element?.name
    ? undefined
    : element?.records.findLast(
        (each) =>
          each.index < record.index &&
          (element.hidden.has(record) || !element.hidden.has(each)) &&
          rewords(each) &&
          wordingOf(each),
      )
  const name = element?.name || (earlier && excerpt(wordingOf(earlier)))
  return name ? `“${name}”` : 'an element of the World'
}

const searchable = { gm: new WeakMap<Element, string>(), table: new WeakMap<Element, string>() }

/** All that a search looks through, folded: its names, and past wordings too. */
export function wordsIn(element: Element, forGm: boolean): string {
  const kept = searchable[forGm ? 'gm' : 'table']
  const known = kept.get(element)
  if (known !== undefined) return known
  const { name, aliases } = namedElement(element, forGm)
  const records = element.records.filter((record) => forGm || !element.hidden.has(record))
  const words = folded([name, ...aliases, ...records.map(wordingOf)].join('\n'))
  kept.set(element, words)
  return words
}

/** After this, a search of the World is quick. */
export function* readWords({ elements }: Story, forGm: boolean): Work {
  yield* elements.readAll()
  const kept = searchable[forGm ? 'gm' : 'table']
  for (const element of elements.all(forGm)) {
    if (kept.has(element)) continue
    wordsIn(element, forGm)
    yield
  }
}

export function factOf({ story, state, forGm }: Reader, element: Element, record: LogRecord): Fact {
  const { id: entry, session, event, before } = record
  const source = event.type === 'factEstablished' ? story.entry(event.from ?? '') : undefined
  const made = (event.type === 'factEstablished' && event.carried) || {
    session,
    when: `${before.session ? '' : before.sessions > 0 ? 'after ' : 'before '}session ${session}`,
    time: new Date(record.time).toISOString(),
    zone: story.zoneOf(session),
  }
  return {
    entry,
    text: wordingOf(record),
    credit: creditFor(record, state),
    session: made.session,
    when: made.when,
    time: made.time,
    zone: made.zone && isKnownZone(made.zone) ? made.zone : undefined,
    secret: element.secrets.has(record),
    revealed: element.revealedBy.get(record)?.session ?? null,
    from: source && (forGm || !story.hides(source)) ? source.id : null,
  }
}

export type ToldElement = Omit<WorldElement, 'history' | 'links'> & { history: LogRecord[] }

/** It is as it was `then`, but with today's names, and without what has been hidden since. */
export function toldElement(reader: Reader, element: Element, then = element): ToldElement {
  const { forGm } = reader
  const seen = (record: LogRecord): boolean =>
    forGm || !(element.hidden.has(record) || then.hidden.has(record))
  const { id, name, aliases, secret } = namedElement(element, forGm)
  const facts = then.facts.filter(seen).map((record) => factOf(reader, element, record))
  return {
    id,
    kind: then.kind,
    name,
    aliases,
    wording: sentences(facts.map(({ text }) => text)),
    retired: then.retired,
    secret,
    facts,
    history: then.records.filter((record) => seen(record) && !isStruck(record)),
  }
}

/** The ids of the other elements that its facts mention. */
export function linksOf(finder: NameFinder, { id, facts }: ToldElement): string[] {
  const mentioned = facts.flatMap(({ text }) => finder.mentioned(text, id))
  return [...new Set(mentioned.filter(({ is }) => is === 'element').map((each) => each.id))]
}

export function inFull({ story, state, forGm }: Reader, told: ToldElement): WorldElement {
  const links = linksOf(story.elements.finder(state, forGm), told)
  return { ...told, links, history: told.history.map((record) => story.tell(record, state)) }
}

/** As it stood when that session was over; null unless the session made or changed it. */
export function toldInSession(
  reader: Reader,
  element: Element,
  session: number,
): ToldElement | null {
  if (!element.records.some((record) => record.session === session)) return null
  const sofar = element.records.filter((record) => record.session <= session)
  const told = toldElement(reader, element, new Element(element.id, sofar))
  const last = told.history.findLast((record) => isFact(record) || !isQuiet(record))
  return told.facts.length > 0 && last?.session === session ? told : null
}

export function isWanted(
  element: Element,
  { kind, retired = false }: { kind?: ElementKind; retired?: boolean },
): boolean {
  return (retired || !element.retired) && (!kind || element.kind === kind)
}

/** Retired elements are left out, unless `retired` is set. */
export function worldPage(
  story: Story,
  state: State,
  query: WorldQuery,
  forGm: boolean,
): WorldPage {
  const reader = { story, state, forGm }
  const matches = searchFor(query.search)
  const found = story.elements
    .all(forGm)
    .toReversed()
    .filter((element) => isWanted(element, query) && (!matches || matches(wordsIn(element, forGm))))
  const elements = found
    .slice(0, query.limit)
    .map((element) => inFull(reader, toldElement(reader, element)))
  return { elements, more: found.length > elements.length }
}
