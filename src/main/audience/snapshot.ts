/** A campaign as one audience knows it today, to start a new volume or a clean copy from. */
import { randomUUID } from 'node:crypto'
import type { Progress, Work } from '../../shared/work'
import { GM, type Actor } from '../engine/actors'
import { isStruck } from '../engine/context'
import type { EventOf, GameEvent } from '../engine/types'
import type { LogRecord } from '../log/record'
import { endOf } from '../log/sessions'
import { carriedFacts, carriedPage } from './carried-pages'
import { filterFor } from './filter'
import type { Knowledge } from './knowledge'
import { pinnedNotes } from './pad'

export interface SnapshotStep {
  time: number
  by: Actor
  events: [GameEvent]
}

type Carried = EventOf<'entryCarried'>

function entryOf(known: Knowledge, record: LogRecord): Carried {
  const { id, element, ...rest } = known.tell(record)
  return {
    type: 'entryCarried',
    entry: id,
    element: element && known.page(element) ? element : undefined,
    told: omitted(rest, ['time', 'pinned', 'struck', 'correctable']),
    revealed: known.revealedIn(id),
    ended:
      rest.edge === 'ends'
        ? endOf(known.state, record, known.openingOf(record.session + 1))
        : undefined,
  }
}

function omitted<T extends object, Key extends keyof T>(all: T, keys: Key[]): Omit<T, Key> {
  const rest = { ...all }
  for (const key of keys) delete rest[key]
  return rest
}

function* wholeLog(known: Knowledge): Work<LogRecord[]> {
  const isKept = filterFor(known, { whole: true })
  const records: LogRecord[] = []
  for (let index = 0; index < known.span()[1]; index++) {
    records.push(...known.toldAt(index).filter(isKept))
    yield
  }
  return records
}

/**
 * It has the table as it stands, the World, and either the whole `log` or just the notes on the
 * `pad`. Each is a step of its own, since no one line could hold them all.
 */
export function* snapshotOf(
  known: Knowledge,
  keeps: 'log' | 'pad',
  progress?: Progress,
): Work<SnapshotStep[]> {
  const { state } = known
  const records = keeps === 'pad' ? pinnedNotes(known) : yield* wholeLog(known)
  const began = (keeps === 'log' && records[0]?.time) || Date.now()
  const steps: SnapshotStep[] = []
  const add = (event: GameEvent, time = began): unknown =>
    steps.push({ time, by: GM, events: [event] })
  const [entry, zone] = keeps === 'log' ? [null] : [randomUUID(), known.zoneOf(state.sessions)]
  add({ type: 'volumeOpened', entry, state: known.withStandIns(state), zone })

  const facts = new Map<string, Carried>()
  const logged = new Set(records.map(({ id }) => id))
  for (const page of known.pages()) {
    add(carriedPage(known, page))
    for (const fact of carriedFacts(known, page)) {
      if (logged.has(fact.entry)) facts.set(fact.entry, fact)
      else add(fact)
    }
    yield
  }
  for (const [at, record] of records.entries()) {
    if (isStruck(record)) continue
    const time = keeps === 'log' ? known.placeOf(record).time : began
    add({ ...entryOf(known, record), ...facts.get(record.id) }, time)
    progress?.(at / records.length)
    yield
  }
  return steps
}
