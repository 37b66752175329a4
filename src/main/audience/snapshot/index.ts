/** A campaign as one audience knows it now. A new volume and a clean copy both start from this. */
import { randomUUID } from 'node:crypto'
import type { Progress, Work } from '../../../shared/work'
import { GM, type Actor } from '../../engine/actors'
import { holdersOf } from '../../engine/private/notes'
import { isStruck, textOnlyEntry, unpackEntry } from '../../engine/past-entries'
import type { CarriedFact, EventOf, GameEvent, Maps } from '../../engine/types'
import type { LogRecord } from '../../log/record'
import type { Page } from '../../world/page'
import { carriedFacts, carriedPage, placesShown } from './pages'
import { filterFor } from '../entries/filter'
import { isOnPad } from '../entries/pad'
import type { Knowledge } from '../knowledge'
import { packedEntry } from './entries'

export interface SnapshotStep {
  time: number
  by: Actor
  events: [GameEvent]
}

type Carried = EventOf<'entryCarried'>

function entryOf(knowledge: Knowledge, record: LogRecord): Carried {
  const { event } = record
  const described = knowledge.describe(record)
  const { id: entry, element: pageId, ...rest } = described
  const carried: Carried = {
    type: 'entryCarried',
    entry,
    element: pageId ?? undefined,
    revealed: knowledge.revealedIn(entry),
  }
  if (!textOnlyEntry(record))
    return { ...carried, packed: packedEntry(knowledge, record, described) }
  // Format 3 stored a copied entry only as text.
  const words = omitted(rest, ['time', 'pinned', 'struck', 'correctable'])
  return { ...carried, told: words, ended: 'ended' in event ? event.ended : undefined }
}

function omitted<T extends object, Key extends keyof T>(all: T, keys: Key[]): Omit<T, Key> {
  const rest = { ...all }
  for (const key of keys) delete rest[key]
  return rest
}

/** A packed entry already holds its fact's text. */
function withoutContent(fact: CarriedFact): CarriedFact {
  return { ...omitted(fact, ['markdown', 'links', 'pictures', 'altered']), text: '' }
}

/** The notes on the GM's pad, and those that were sent to players privately. */
function notesAtHand(knowledge: Knowledge): LogRecord[] {
  return knowledge.notes().filter((note) => isOnPad(note) || holdersOf(note).length > 0)
}

function* wholeLog(knowledge: Knowledge): Work<LogRecord[]> {
  const isListed = filterFor(knowledge, { whole: true })
  // Private copies are stored with their page, and not as entries.
  const isKept = (record: LogRecord): boolean =>
    record.event.type !== 'confided' && isListed(record)
  const records: LogRecord[] = []
  for (let index = 0; index < knowledge.span()[1]; index++) {
    records.push(...knowledge.entriesAt(index).filter((each) => isKept(each) && !isStruck(each)))
    yield
  }
  return records
}

/** By fact id: the entry among these that showed it, and its position in that entry. */
function revealsOf(knowledge: Knowledge, records: LogRecord[]): Map<string, [string, number]> {
  const reveals = new Map<string, [string, number]>()
  for (const record of records) {
    const facts = knowledge.pageAbout(record)?.shownBy(record.id) ?? []
    for (const [place, { id }] of facts.entries()) reveals.set(id, [record.id, place])
  }
  return reveals
}

/**
 * A snapshot has the current state, the World, and either the whole `log` or only the notes on the
 * `pad`. Each event is a separate step, since one line of the file could not hold them all.
 */
export function* snapshotOf(
  knowledge: Knowledge,
  maps: Maps,
  keeps: 'log' | 'pad',
  progress?: Progress,
): Work<SnapshotStep[]> {
  const { state } = knowledge
  const records = keeps === 'pad' ? notesAtHand(knowledge) : yield* wholeLog(knowledge)
  const began = (keeps === 'log' && records[0]?.time) || Date.now()
  const steps: SnapshotStep[] = []
  const add = (event: GameEvent, time = began): unknown =>
    steps.push({ time, by: GM, events: [event] })
  const [entry, zone] = keeps === 'log' ? [null] : [randomUUID(), knowledge.zoneOf(state.sessions)]
  add({ type: 'volumeOpened', entry, state: { ...knowledge.withStandIns(state), maps }, zone })

  const logged = new Set(records.map(({ id }) => id))
  const reveals = revealsOf(
    knowledge,
    records.filter((each) => unpackEntry(each).event.type === 'revealed'),
  )
  const about = new Map<Page, string[]>(knowledge.pages().map((page) => [page, []]))
  for (const record of records) {
    // The log may refer to a page that no longer exists.
    const page = knowledge.pageAbout(record)
    if (page && !about.has(page)) about.set(page, [])
    if (page) about.get(page)?.push(record.id)
    yield
  }
  const places = placesShown(knowledge)
  const facts = new Map<string, CarriedFact>()
  for (const [page, entries] of about) {
    add({ ...carriedPage(knowledge, page, entries), shownAt: places.get(page.id) })
    for (const event of carriedFacts(knowledge, page, (id) => logged.has(id) || reveals.has(id))) {
      const fact = { ...event.fact, shownBy: reveals.get(event.entry) }
      if (logged.has(event.entry)) facts.set(event.entry, fact)
      else add({ ...event, fact })
    }
    yield
  }
  for (const [at, record] of records.entries()) {
    const event = entryOf(knowledge, record)
    const fact = facts.get(record.id)
    const time = keeps === 'log' ? knowledge.placeOf(record).time : began
    add({ ...event, fact: fact && event.packed ? withoutContent(fact) : fact }, time)
    progress?.(at / records.length)
    yield
  }
  return steps
}
