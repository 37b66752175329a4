/** The next volume of a campaign: the table as it stands and the World, with no past. */
import { randomUUID } from 'node:crypto'
import type { Result } from '../../shared/result'
import { Campaign } from '../campaign/campaign'
import { encodeJournal } from '../campaign/format'
import { GM } from '../engine/actors'
import type { GameEvent } from '../engine/events'
import type { State } from '../engine/state'
import type { Library } from '../library/library'
import { Story } from '../log/story'
import type { Element } from '../log/world/element'
import { wordingOf } from '../log/world/facts'
import { padOf } from '../log/world/pad'
import { wordingFrom } from '../log/world/told'

function nextName(name: string): string {
  const [, stem = name, number = '1'] = /^(.*) \(volume (\d+)\)$/.exec(name) ?? []
  return `${stem} (volume ${Number(number) + 1})`
}

/** An element as it stands: its wording in one piece, its secrets, and every id that it has had. */
function carried(whole: Element): GameEvent[] {
  const { id: element, name, aliases, kind: elementKind, retired, facts, secrets } = whole
  const text = wordingFrom(whole.plainFacts)
  const edit = { type: 'elementEdited', carried: true } as const
  const secret = whole.secret && { secret: true as const }
  const merged = whole.records.flatMap(({ event }) =>
    event.type === 'elementsMerged' ? event.from : [],
  )
  const absorbed = (from: string, filing: { name?: string; secret?: true }): GameEvent[] => [
    { ...edit, entry: randomUUID(), element: from, ...filing },
    { type: 'elementsMerged', entry: randomUUID(), element, from },
  ]
  return [
    { ...edit, entry: randomUUID(), element, text, name, aliases, elementKind, retired },
    ...facts
      .filter((fact) => secrets.has(fact))
      .map((fact): GameEvent => {
        const said = { entry: randomUUID(), element, text: wordingOf(fact) }
        return { type: 'factEstablished', ...said, isNew: false, secret: true }
      }),
    ...merged.flatMap((id) => absorbed(id, { secret: true })),
    ...whole.secretNames.flatMap((name) => absorbed(randomUUID(), { name, secret: true })),
    ...(secret ? [{ ...edit, entry: randomUUID(), element, ...secret }] : []),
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
  const world = [...story.elements.all(true).flatMap(carried), ...padNotes(story, state)]
  const zone = story.zoneOf(state.sessions)
  const events: GameEvent[] = [{ type: 'volumeOpened', entry: randomUUID(), state, zone }, ...world]
  // A step each, since no one line could hold a whole World.
  const steps = events.map((event) => ({ time: Date.now(), by: GM, events: [event] }))
  return library.upload(nextName(name), encodeJournal(steps))
}
