/** The events of format 4, as they differ from those of format 3. Frozen once it is released. */
import { z } from 'zod'
import * as format1 from './format-1'
import * as format3 from './format-3'
import { pageEvents } from './format-4-pages'

const old = format3.events
const object = z.strictObject
const { text, count, id } = format1.parts

const told = old.entryCarried.told.unwrap().extend({
  outsideRoll: object({
    by: text,
    value: z.int(),
    target: z.int().nullable(),
    under: z.boolean(),
    dice: z.array(object({ sides: count, face: count, source: old.facesEntered.source })),
    modifier: z.int(),
    shifted: object({ value: z.int(), entry: id.nullable() }).optional(),
  }).optional(),
  filled: z.literal(true).optional(),
})

const character = old.characterAdded.character.extend({ player: id.nullable() })
const state = format3.parts.state.extend({ characters: z.array(character) })

export const events = {
  ...old,
  ...pageEvents,
  volumeOpened: { ...old.volumeOpened, state },
  characterAdded: { character },
  characterEdited: { character },
  entryCarried: { ...pageEvents.entryCarried, told: told.optional() },
  outsideReassigned: { of: id.nullable(), character: id.optional(), who: text.optional() },
}
