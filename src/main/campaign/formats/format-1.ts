/**
 * The events of format 1, as they are on disk. Released, and so frozen: nothing here may change, or
 * draw on a live type or list that could.
 */
import { z } from 'zod'

const object = z.strictObject
const text = z.string()
const flag = z.boolean()
const count = z.int().min(0)
/** Far more than a table throws, and few enough to lay out and work out odds for. */
const dice = count.max(10_000)
const id = z.string()
const ids = z.array(id)

const rung = z.enum(['critical', 'clean', 'mixed', 'grim', 'disastrous'])
const deusOutcome = z.enum(['intervention', 'fire'])
const consequence = z.enum(['none', 'tension', 'pressure'])
const elementKind = z.enum(['location', 'relationship', 'character', 'position', 'other'])
const pressure = z.enum(['cut', 'match', 'step', 'manual'])
const source = z.enum(['typed', 'tray', 'app'])
const face = z.int().min(1).max(8)
const diceCount = object({ d8: dice, d6: dice })

function slotsOf(sides: number) {
  const shown = object({ face: face.max(sides), source })
  return z.array(object({ now: shown.nullable(), was: z.array(shown), throw: count }))
}
const slots = object({ d8: slotsOf(8), d6: slotsOf(6) })

const player = object({ id, name: text, gm: flag, retired: flag })
const attribute = object({ name: text, rating: dice.min(1) })
const character = object({
  id,
  name: text,
  player: id,
  attributes: z.array(attribute),
  skills: z.array(text),
  retired: flag,
})
const rules = object({
  gmPlays: flag,
  refill: z.enum(['full', 'one']),
  currency: z.enum(['dice', 'tokens']),
  tokenValue: z.int().min(1).max(6),
  pressure,
})

const delta = z.int()
const setUp = object({ id, character: id, beneficiary: id, text, d8: dice, d6: dice })
const why = z.enum(['paid', 'refill', 'dealt', 'hand'])
const change = z.discriminatedUnion('kind', [
  object({ kind: z.literal('personal'), player: id, delta, why }),
  object({ kind: z.literal('collective'), delta, why }),
  object({ kind: z.literal('removed'), delta }),
  object({ kind: z.literal('tension'), delta }),
  object({ kind: z.literal('mark'), character: id, skill: text, delta }),
  object({ kind: z.literal('setUpHeld'), setUp }),
  object({ kind: z.literal('setUpGone'), setUp }),
])
const changes = z.array(change)
const booked = { entry: id, changes }

const subject = object({
  player: id,
  element: id,
  isNew: flag,
  elementKind: elementKind.nullable(),
  text,
})
const outside = object({ value: z.int(), target: z.int().optional(), under: flag.optional() })
const terms = object({
  character: id,
  attribute: text.nullable(),
  own: diceCount,
  setUps: ids,
  beneficiary: id.nullable(),
  text,
})
const assist = object({ character: id, target: id, skill: text, hinder: flag, text })
const reading = object({ outcome: rung, value: face, struck: z.array(count), read: z.array(count) })
const verdict = { character: id, reading, outcome: rung, narration: text, changes }
const party = { leader: id, members: ids, text }
const whose = id.nullable()

/** The parts that later formats build on. */
export const parts = {
  text,
  flag,
  count,
  id,
  ids,
  rung,
  consequence,
  pressure,
  source,
  face,
  diceCount,
  player,
  rules,
  setUp,
  subject,
  attribute,
  change,
  changes,
  booked,
  outside,
  terms,
  assist,
  reading,
}

export const events = {
  playerAdded: { player },
  playerEdited: { player },
  seatsOrdered: { players: ids },
  characterAdded: { character },
  characterEdited: { character },
  rulesSet: { entry: id, rules },

  sessionStarted: { ...booked, number: count, away: ids },
  sessionEnded: { entry: id },
  presenceSet: { ...booked, player: id, present: flag },
  poolAdjusted: { ...booked, text },

  proposalOpened: { subject, replace: flag },
  voteCast: { vote: object({ player: id, withholds: flag, counter: text }) },
  voteCalled: { givers: ids },
  proposalSettled: { ...booked, outcome: z.enum(['passed', 'amended']), wording: text },
  inviteOpened: { subject },
  inviteAnswered: { player: id, text },
  changeSuggested: { text, accepted: flag },
  inviteSettled: { ...booked, outcome: z.enum(['answered', 'changed']), wording: text },
  deusOpened: {
    player: id,
    count: dice,
    subtract: flag,
    target: z.union([object({ character: id }), object({ outside })]),
    dice,
  },
  deusRuled: { ruling: object({ shift: z.int(), outcome: deusOutcome }) },
  deusSettled: {
    ...booked,
    shift: z.int(),
    values: z.tuple([z.int(), z.int()]),
    rungs: z.tuple([rung, rung]).nullable(),
    read: deusOutcome.nullable(),
    outcome: deusOutcome,
    narration: text,
  },
  toolCancelled: { tool: z.enum(['proposal', 'invite', 'deus']) },

  rollOpened: { terms, dice: diceCount },
  rollChanged: { terms, slots },
  rollRuled: { character: id, ruling: object({ read: rung, outcome: rung, consequence }) },
  rollSettled: { entry: id, ...verdict, consequence: consequence.nullable() },
  rollCancelled: { character: id },
  challengeOpened: party,
  challengeChanged: party,
  contributionSettled: { ...verdict, bonus: diceCount },
  challengeCancelled: { entry: id.nullable() },
  assistPromised: { assist },
  assistWithdrawn: { target: id },
  described: { character: whose, text: text.optional(), elementKind: elementKind.optional() },

  facesEntered: {
    character: whose,
    source,
    faces: z.array(z.tuple([z.enum(['d8', 'd6']), count, face])),
  },
  facesChanged: { character: whose, how: z.enum(['corrected', 'cleared', 'moved']), slots },

  tensionChanged: { ...booked, text },
  marksCleared: booked,
  setUpDiscarded: booked,

  noteWritten: { entry: id, text, gmOnly: flag },
  sceneSet: { entry: id, text },
  entryEdited: { of: id, field: text, text },
  entryFlagged: { of: id, starred: flag.optional(), gmOnly: flag.optional() },
  elementEdited: {
    entry: id,
    element: id,
    text: text.optional(),
    elementKind: elementKind.optional(),
    retired: flag.optional(),
  },
}
