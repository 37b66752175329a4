/** The next volume of a campaign: the table as it stands and the World, with no past. */
import { randomUUID } from 'node:crypto'
import type { Result } from '../../shared/result'
import { Campaign } from '../campaign/campaign'
import { encodeJournal } from '../campaign/format'
import { GM } from '../engine/actors'
import type { GameEvent, State } from '../engine/types'
import type { Library } from '../library/library'
import type { LogRecord } from '../log/record'
import { Story } from '../log/story'
import type { Element } from '../log/world/element'
import { isPlayed } from '../log/world/facts'
import { padOf } from '../log/world/pad'
import { factOf, type Reader } from '../log/world/told'

function nextName(name: string): string {
  const [, stem = name, number = '1'] = /^(.*) \(volume (\d+)\)$/.exec(name) ?? []
  return `${stem} (volume ${Number(number) + 1})`
}

function carriedFact(reader: Reader, element: Element, record: LogRecord): GameEvent {
  const { entry, text, secret, credit, session, when, time, zone } = factOf(reader, element, record)
  const played = isPlayed(record) || undefined
  const imported = 'imported' in record.event ? record.event.imported : undefined
  const carried = { credit, session, when, time, zone, played }
  return {
    type: 'factEstablished',
    imported,
    entry,
    element: element.id,
    isNew: false,
    text,
    secret,
    carried,
  }
}

/** An element as it stands: its names, each of its facts, and every id that it has had. */
function carried(reader: Reader, whole: Element): GameEvent[] {
  const { id: element, name, aliases, kind: elementKind, retired } = whole
  const edit = { type: 'elementEdited', carried: true } as const
  const merged = whole.records.flatMap(({ event }) =>
    event.type === 'elementsMerged' ? event.from : [],
  )
  const absorbed = (from: string, filing: { name?: string }): GameEvent[] => [
    { ...edit, entry: randomUUID(), element: from, ...filing, secret: true },
    { type: 'elementsMerged', entry: randomUUID(), element, from },
  ]
  return [
    { ...edit, entry: randomUUID(), element, name, aliases, elementKind, retired },
    ...whole.facts.map((fact) => carriedFact(reader, whole, fact)),
    ...merged.flatMap((id) => absorbed(id, {})),
    ...whole.secretNames.flatMap((name) => absorbed(randomUUID(), { name })),
    ...(whole.secret ? [{ ...edit, entry: randomUUID(), element, secret: true as const }] : []),
  ]
}

function padNotes(story: Story, state: State): GameEvent[] {
  return padOf(story, state, Infinity)
    .items.filter(({ is }) => is === 'note')
    .reverse()
    .map(({ text }) => ({ type: 'noteWritten', entry: randomUUID(), text, gmOnly: true }))
}

/** Gives its id. The earlier volume is left as it is. */
export function shelveNextVolume(library: Library, id: string): Result<string> {
  const path = library.pathOf(id)
  const story = new Story()
  const read = path.ok ? Campaign.read(path.value, story) : path
  if (!read.ok) return read
  const { state, name } = read.value
  const reader = { story, state, forGm: true }
  const world = [
    ...story.elements.all(true).flatMap((element) => carried(reader, element)),
    ...padNotes(story, state),
  ]
  const zone = story.zoneOf(state.sessions)
  const events: GameEvent[] = [{ type: 'volumeOpened', entry: randomUUID(), state, zone }, ...world]
  // A step each, since no one line could hold a whole World.
  const steps = events.map((event) => ({ time: Date.now(), by: GM, events: [event] }))
  return library.upload(nextName(name), encodeJournal(steps))
}
