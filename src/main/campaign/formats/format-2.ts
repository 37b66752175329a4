/** The events of format 2, as they differ from those of format 1. Frozen once it is released. */
import { z } from 'zod'
import * as format1 from './format-1'

const object = z.strictObject
const { text, flag, id, ids, rung, consequence, pressure, face, diceCount, slots } = format1.parts
const { attribute, changes, booked, outside, reading } = format1.parts
const old = format1.events

const attributes = z.array(attribute.extend({ untried: z.literal(true).optional() }))
const character = old.characterAdded.character.extend({ attributes })
const presses = z.array(object({ text, tension: flag }))
const terms = format1.parts.terms.extend({ presses })
const place = { of: id.nullable(), character: id }
const accepted = object({ ...place, d8: z.array(face), d6: z.array(face), pressure })

export const events = {
  ...old,
  characterEdited: { character },
  playerRemoved: { ...booked, player: id },

  proposalOpened: { id, ...old.proposalOpened },
  inviteOpened: { id, ...old.inviteOpened },
  suggestionDropped: {},
  deusOpened: {
    id,
    ...old.deusOpened,
    target: z.union([object({ character: id }), object({ outside }), object({ accepted })]),
  },

  rollOpened: { id, terms, dice: diceCount },
  rollChanged: { terms, slots },
  pressureSet: { character: id, presses, slots },
  rollWidened: { id, members: ids },
  challengeOpened: { id, ...old.challengeOpened },
  assistPromised: { assist: format1.parts.assist.extend({ late: flag }) },

  threadSetAside: { thread: id },
  threadResumed: { thread: id, absent: ids },
  threadDropped: { thread: id, entry: id.nullable() },

  proposalAmended: { of: id, slots, outcome: old.proposalSettled.outcome, text },
  rollAmended: {
    ...place,
    cause: z.enum(['hand', 'deus']),
    slots,
    deus: object({ player: id, shift: z.int(), entry: id }).nullable(),
    assisted: flag,
    reading,
    outcome: rung,
    consequence: consequence.nullable(),
    bonus: diceCount.nullable(),
    text,
    changes,
  },
  entryStruck: { of: id, text, changes },
}
