/** The events of format 2, as they differ from those of format 1. Released, and so frozen. */
import { z } from 'zod'
import * as format1 from './format-1'

const object = z.strictObject
const { text, flag, count, id, ids, rung, consequence, pressure, source, face } = format1.parts
const { diceCount, attribute, changes, booked, reading } = format1.parts
const old = format1.events

const yes = z.literal(true).optional()
const name = text.optional()
const rules = format1.parts.rules.extend({ plays: z.enum(['both', 'narrative', 'teamwork']) })
const outside = format1.parts.outside.extend({
  character: id.optional(),
  who: name,
  text: text.optional(),
})
const changeSuggested = { ...old.changeSuggested, open: yes }
const uses = z.array(object({ text, cost: count.min(1) }))
const subject = format1.parts.subject.extend({ name, restates: yes })
const { elementKind } = old.described
const filing = { entry: id, element: id, name, aliases: z.array(text).optional(), elementKind }

function slotsOf(sides: number) {
  const shown = object({ face: face.max(sides), source, from: id.optional(), by: id.optional() })
  return z.array(object({ now: shown.nullable(), was: z.array(shown), throw: count }))
}
const slots = object({ d8: slotsOf(8), d6: slotsOf(6) })

const attributes = z.array(attribute.extend({ untried: yes }))
const character = old.characterAdded.character.extend({ attributes, secret: yes })
const presses = z.array(object({ text, tension: flag }))
const terms = format1.parts.terms.extend({ presses })
const assist = format1.parts.assist.extend({ late: flag })
const shift = object({ player: id, shift: z.int(), entry: id }).nullable()
const place = { of: id.nullable(), character: id }
const accepted = object({ ...place, d8: z.array(face), d6: z.array(face), pressure })
const target = z.union([object({ character: id }), object({ outside }), object({ accepted })])
const result = { outcome: rung, consequence: consequence.nullable() }

// A volume opens with the whole table as it stood.
const roll = terms.extend({ id, slots, deus: shift, ruling: old.rollRuled.ruling.nullable() })
const contribution = object({
  roll,
  assist: assist.nullable(),
  pressure,
  reading,
  ...result,
  narration: text,
  changes,
  bonus: diceCount.nullable(),
  tensionGiven: z.int(),
  corrected: object({
    was: object({ slots, ...result }),
    byHand: flag,
    reasons: z.array(text),
    changes,
  }).nullable(),
})
const tool = z.discriminatedUnion('kind', [
  subject.extend({
    kind: z.literal('proposal'),
    id,
    slots,
    replace: flag,
    votes: z.array(old.voteCast.vote),
    givers: ids.nullable(),
  }),
  subject.extend({
    kind: z.literal('invite'),
    id,
    slots,
    replace: flag.optional(),
    answer: object(old.inviteAnswered).nullable(),
    suggestion: object(changeSuggested).nullable(),
  }),
  object({
    kind: z.literal('deus'),
    id,
    slots,
    player: id,
    count,
    subtract: flag,
    target,
    ruling: old.deusRuled.ruling.nullable(),
  }),
])
const open = object({
  tool: tool.nullable(),
  challenge: object({
    id,
    ...old.challengeOpened,
    contributions: z.array(contribution),
    kept: terms.pick({ character: true, attribute: true, own: true, presses: true }).nullable(),
  }).nullable(),
  rolls: z.array(roll),
  assists: z.array(assist),
})
const state = open.extend({
  rules,
  players: z.array(format1.parts.player),
  characters: z.array(character),
  sessions: count,
  session: object({
    number: count,
    gmPlays: flag,
    away: ids,
    collective: count,
    removed: count,
    pools: z.array(object({ player: id, dice: count })),
  }).nullable(),
  tension: count,
  tensionUses: uses,
  marks: z.array(object({ character: id, skill: text, count })),
  setUps: z.array(format1.parts.setUp),
  threads: z.array(object({ id, session: count, open })),
  last: z
    .union([rung, old.deusSettled.outcome, old.proposalSettled.outcome, old.inviteSettled.outcome])
    .nullable(),
})

/** The parts that later formats build on. */
export const parts = { slots, assist, tool, open, state }

export const events = {
  ...old,
  volumeOpened: { entry: id, state },
  characterAdded: { character },
  characterEdited: { character },
  rulesSet: { entry: id, rules },
  tensionUsesSet: { uses },
  playerRemoved: { ...booked, player: id },

  proposalOpened: { id, subject, replace: flag },
  inviteOpened: { id, subject, replace: flag.optional() },
  described: { ...old.described, name, replace: flag.optional() },
  changeSuggested,
  suggestionDropped: {},
  deusOpened: { id, ...old.deusOpened, target },

  rollOpened: { id, terms, dice: diceCount },
  rollChanged: { terms, slots },
  pressureSet: { character: id, presses, slots },
  rollWidened: { id, members: ids },
  challengeOpened: { id, ...old.challengeOpened },
  assistPromised: { assist },
  facesEntered: { ...old.facesEntered, from: ids.optional(), by: id.optional() },
  facesChanged: { ...old.facesChanged, slots },

  threadSetAside: { thread: id },
  threadResumed: { thread: id, absent: ids },
  threadDropped: { thread: id, entry: id.nullable() },

  proposalAmended: { of: id, slots, outcome: old.proposalSettled.outcome, text },
  rollAmended: {
    ...place,
    cause: z.enum(['hand', 'deus']),
    slots,
    deus: shift,
    assisted: flag,
    reading,
    ...result,
    bonus: diceCount.nullable(),
    text,
    changes,
  },
  entryStruck: { of: id, text, changes },
  entryFlagged: { ...old.entryFlagged, pinned: flag.optional() },

  factEstablished: {
    ...filing,
    isNew: flag,
    text,
    secret: flag,
    from: id.optional(),
    imported: id.optional(),
  },
  elementEdited: { ...old.elementEdited, ...filing, secret: yes, carried: yes },
  elementsMerged: { entry: id, element: id, from: id },
  revealed: { entry: id, element: id.optional(), target: id.optional(), character: id.optional() },
}
