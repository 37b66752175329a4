/** A campaign as one audience knows it today, to start a new volume or a clean copy from. */
import { randomUUID } from 'node:crypto'
import type { NameFinder } from '../../shared/links'
import type { Progress, Work } from '../../shared/work'
import { GM, type Actor } from '../engine/actors'
import { isStruck } from '../engine/context'
import type { EventOf, GameEvent } from '../engine/types'
import type { LogRecord } from '../log/record'
import { endOf } from '../log/sessions'
import type { Element } from '../world/element'
import { sourceOf, takenFrom } from '../world/facts'
import { filterFor } from './filter'
import type { Gate } from './gate'
import { pinnedNotes } from './pad'
import { contentFor, provenanceOf } from './told-fact'

export interface SnapshotStep {
  time: number
  by: Actor
  events: [GameEvent]
}

type Carried = EventOf<'entryCarried'>

function pageOf(gate: Gate, element: Element): EventOf<'pageCarried'> {
  const { id, kind, names, retired, secret, played } = element
  return {
    type: 'pageCarried',
    entry: randomUUID(),
    element: id,
    formerIds: [...gate.ids(element)].filter((each) => each !== id),
    name: names.name,
    aliases: gate.isGm ? names.own : names.known,
    unsaid: gate.isGm ? names.heldBack : [],
    mergedNames: gate.isGm ? names.merged : [],
    formerNames: gate.isGm ? names.former : [],
    tags: gate.tags(element),
    unsaidTags: gate.isGm ? element.tags.heldBack : [],
    character: gate.characterOf(element),
    autoLink: element.autoLink,
    kept: element.kept,
    elementKind: kind,
    retired,
    secret,
    played,
    ...(gate.isGm && element.notes.size > 0 && { notes: [...element.notes.values()] }),
  }
}

function factsOf(gate: Gate, finder: NameFinder, element: Element): Carried[] {
  return gate.facts(element).map((fact, place) => {
    const { entry } = fact
    const { credit, session, when, time, zone } = provenanceOf(gate, entry)
    const content = contentFor(gate, finder, fact, element)
    const [{ secret, played }, from] = [fact, gate.record(takenFrom(entry) ?? '')?.id]
    // A note's name can be guessed from what tells it, and may be a secret.
    const imported = gate.isGm ? sourceOf(fact.entry) : undefined
    return {
      type: 'entryCarried',
      entry: fact.id,
      element: element.id,
      fact: {
        ...content,
        credit,
        session,
        when,
        time,
        zone,
        secret,
        place,
        played,
        from,
        imported,
      },
      revealed: gate.story.revealedIn(entry),
    }
  })
}

function entryOf(gate: Gate, record: LogRecord): Carried {
  const { story, state } = gate
  const { id, element, ...rest } = gate.tell(record)
  return {
    type: 'entryCarried',
    entry: id,
    element: element && gate.element(element) ? element : undefined,
    told: omitted(rest, ['time', 'pinned', 'struck', 'correctable']),
    revealed: story.revealedIn(record),
    ended: rest.edge === 'ends' ? endOf(story, state, record.session, record) : undefined,
  }
}

function omitted<T extends object, Key extends keyof T>(all: T, keys: Key[]): Omit<T, Key> {
  const rest = { ...all }
  for (const key of keys) delete rest[key]
  return rest
}

function* wholeLog(gate: Gate): Work<LogRecord[]> {
  const isKept = filterFor(gate, { whole: true })
  const records: LogRecord[] = []
  for (const { index } of gate.story.lastRecords(Infinity)) {
    records.push(...gate.story.order.at(index).filter(isKept))
    yield
  }
  return records
}

/**
 * It has the table as it stands, the World, and either the whole `log` or just the notes on the
 * `pad`. Each is a step of its own, since no one line could hold them all.
 */
export function* snapshotOf(
  gate: Gate,
  finder: NameFinder,
  keeps: 'log' | 'pad',
  progress?: Progress,
): Work<SnapshotStep[]> {
  const { story, state } = gate
  const records = keeps === 'pad' ? pinnedNotes(gate) : yield* wholeLog(gate)
  const began = (keeps === 'log' && records[0]?.time) || Date.now()
  const steps: SnapshotStep[] = []
  const add = (event: GameEvent, time = began): unknown =>
    steps.push({ time, by: GM, events: [event] })
  const [entry, zone] = keeps === 'log' ? [null] : [randomUUID(), story.zoneOf(state.sessions)]
  add({ type: 'volumeOpened', entry, state: gate.disguised(state), zone })

  const facts = new Map<string, Carried>()
  const logged = new Set(records.map(({ id }) => id))
  for (const element of gate.elements()) {
    add(pageOf(gate, element))
    for (const fact of factsOf(gate, finder, element)) {
      if (logged.has(fact.entry)) facts.set(fact.entry, fact)
      else add(fact)
    }
    yield
  }
  for (const [at, record] of records.entries()) {
    if (isStruck(record)) continue
    const time = keeps === 'log' ? story.order.placeOf(record).time : began
    add({ ...entryOf(gate, record), ...facts.get(record.id) }, time)
    progress?.(at / records.length)
    yield
  }
  return steps
}
