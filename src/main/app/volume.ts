/** The next volume of a campaign: the table as it stands and the World, with no past. */
import { randomUUID } from 'node:crypto'
import type { Result } from '../../shared/result'
import { Campaign } from '../campaign/campaign'
import { encodeJournal } from '../campaign/format'
import { GM } from '../engine/actors'
import type { GameEvent } from '../engine/events'
import type { Library } from '../library/library'
import { Story } from '../log/story'

function nextName(name: string): string {
  const [, stem = name, number = '1'] = /^(.*) \(volume (\d+)\)$/.exec(name) ?? []
  return `${stem} (volume ${Number(number) + 1})`
}

/** Gives its id. The earlier volume is left as it is. */
export function shelveNextVolume(library: Library, id: string): Result<string> {
  const path = library.pathOf(id)
  const story = new Story()
  const read = path.ok ? Campaign.read(path.value, story) : path
  if (!read.ok) return read
  const { state, name } = read.value
  const world = story.elementsOf().map(({ id: element, kind, wording, retired }): GameEvent => {
    const entry = randomUUID()
    return { type: 'elementEdited', entry, element, text: wording, elementKind: kind, retired }
  })
  const events: GameEvent[] = [{ type: 'volumeOpened', entry: randomUUID(), state }, ...world]
  // A step each, since no one line could hold a whole World.
  const steps = events.map((event) => ({ time: Date.now(), by: GM, events: [event] }))
  return library.upload(nextName(name), encodeJournal(steps))
}
