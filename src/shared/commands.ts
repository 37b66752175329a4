/** Every way to change a campaign. The names and fields are a public interface. */
import { z } from 'zod'
import {
  CONSEQUENCES,
  DEUS_OUTCOMES,
  ELEMENT_KINDS,
  LADDER,
  LIMITS,
  PRESSURE_RULES,
  SOURCES,
} from './game'

const id = z.string().min(1).max(LIMITS.name)
const name = z.string().trim().min(1).max(LIMITS.name)
const text = z.string().max(LIMITS.text).optional()
const flag = z.boolean().optional()
const rating = z.int().min(1).max(LIMITS.dice)
const amount = z.int().min(-1_000_000).max(1_000_000)
const kind = z.enum(ELEMENT_KINDS).optional()
const attributes = z.record(name, rating).optional()
const skills = z.array(name).max(LIMITS.traits).optional()
const faces = z.array(z.int().nullable()).optional()
const members = z.array(id).max(LIMITS.characters)

/** Picks one of a challenge's open rolls. Without it, a command addresses the current thing. */
const whose = { character: id.optional() }
const die = { ...whose, sides: z.literal([6, 8]), index: z.int().min(0) }
const ruling = {
  ...whose,
  outcome: z.enum([...LADDER, ...DEUS_OUTCOMES]).optional(),
  consequence: z.enum(CONSEQUENCES).optional(),
}
const subject = { player: id, kind, element: id.optional(), id: id.optional() }
const terms = {
  attribute: name.optional(),
  dice: rating.optional(),
  pressure: z.int().min(0).max(LIMITS.dice).optional(),
  hold: flag,
  setUps: z.array(id).optional(),
}

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape })
}

export const commandSchema = z.discriminatedUnion('type', [
  command('addPlayer', { id: id.optional(), name, gm: flag }),
  command('editPlayer', { player: id, name: name.optional(), gm: flag, retired: flag }),
  command('orderSeats', { players: z.array(id) }),
  command('addCharacter', { id: id.optional(), name, player: id, attributes, skills }),
  command('editCharacter', {
    character: id,
    name: name.optional(),
    player: id.optional(),
    attributes,
    skills,
    retired: flag,
  }),
  command('setRules', {
    gmPlays: flag,
    refill: z.enum(['full', 'one']).optional(),
    currency: z.enum(['dice', 'tokens']).optional(),
    tokenValue: z.int().min(1).max(6).optional(),
    pressure: z.enum(PRESSURE_RULES).optional(),
  }),

  command('startSession', { absent: z.array(id).optional() }),
  command('endSession', {}),
  command('setPresence', { player: id, present: z.boolean() }),
  command('adjustPool', { player: id.optional(), delta: amount, text }),

  command('propose', { ...subject, text, replace: flag }),
  command('withhold', { player: id, counter: text }),
  command('agree', { player: id }),
  command('call', {}),
  command('invite', { ...subject, question: text }),
  command('answer', { player: id, text }),
  command('suggest', { text, accepted: z.boolean() }),
  command('deus', {
    ...whose,
    player: id,
    dice: z.int().min(1).max(400),
    subtract: flag,
    outside: z.strictObject({ value: amount, target: amount.optional(), under: flag }).optional(),
  }),

  command('roll', { character: id, ...terms, text }),
  command('setUp', { character: id, beneficiary: id, ...terms, text }),
  command('changeRoll', { ...whose, ...terms }),
  command('challenge', { leader: id, members, text }),
  command('changeChallenge', { leader: id.optional(), members: members.optional(), text }),
  command('assist', { character: id, target: id, skill: name, hinder: flag, text }),
  command('withdrawAssist', { target: id }),
  command('describe', { ...whose, text, kind }),

  command('faces', { ...whose, d8: faces, d6: faces, source: z.enum(SOURCES).optional() }),
  command('rollForMe', whose),
  command('correct', { ...die, face: z.int() }),
  command('clearFace', die),
  command('assisterDie', { ...whose, index: z.int().min(0) }),
  command('moveThrow', { from: id, to: id }),
  command('overrule', ruling),
  command('accept', { ...ruling, text }),
  command('cancel', whose),

  command('tension', { delta: amount, text }),
  command('clearMarks', { character: id.optional(), skill: name.optional() }),
  command('discardSetUp', { setUp: id }),

  command('note', { id: id.optional(), text, gmOnly: flag }),
  command('scene', { id: id.optional(), text }),
  command('editEntry', { entry: id, field: z.string().min(1).max(200).optional(), text }),
  command('flagEntry', { entry: id, starred: flag, gmOnly: flag }),
  command('editElement', { element: id, text, kind, retired: flag }),

  command('undo', {}),
  command('redo', {}),
])

export type Command = z.infer<typeof commandSchema>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
