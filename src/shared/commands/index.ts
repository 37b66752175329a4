/** Every way to change a campaign. The names and fields are a public interface. */
import { z } from 'zod'
import { amount, command, flag, id, kind, name, picture, rating, text, whose } from './fields'
import {
  CONSEQUENCES,
  DEUS_OUTCOMES,
  LADDER,
  LIMITS,
  PLAYS,
  PRESSURE_RULES,
  SOURCES,
} from '../game'
import { mapCommandSchemas } from './maps'
import { NOTE_LIMITS } from '../world/import'
import { procedureCommands } from '../procedures/commands'

/** An empty string removes the name. */
const nameOrNone = z.string().trim().max(LIMITS.name).optional()
const attributes = z.record(name, rating).optional()
const skills = z.array(name).max(LIMITS.traits).optional()
const aliases = z.array(name).max(LIMITS.aliases).optional()
const tags = z.array(name).max(LIMITS.tags).optional()
/** The players to send it to privately. Without this, it goes to the whole table. */
const to = z.array(id).min(1).max(LIMITS.players).optional()
const document = z.string().max(NOTE_LIMITS.noteBytes)
/** A fact's fields other than its text. `after` is its position on the page. */
const content = {
  markdown: flag,
  pictures: z.array(picture).max(LIMITS.pictures).optional(),
  links: z.array(z.tuple([z.string(), z.enum(['element', 'character', 'picture']), id])).optional(),
  after: id.nullable().optional(),
}
/** A clock's number of segments. Null makes it a plain counter. */
const size = z.int().min(1).max(LIMITS.segments).nullable().optional()
const faces = z.array(z.int().nullable()).optional()
const allFaces = z.array(z.int()).max(1000).optional()
const die = { ...whose, sides: z.literal([6, 8]), index: z.int().min(0) }
const ruling = {
  ...whose,
  outcome: z.enum([...LADDER, ...DEUS_OUTCOMES]).optional(),
  consequence: z.enum(CONSEQUENCES).optional(),
}

export const commandSchema = z.discriminatedUnion('type', [
  command('addPlayer', { id: id.optional(), name, gm: flag }),
  command('editPlayer', { player: id, name: name.optional(), gm: flag, retired: flag }),
  command('orderSeats', { players: z.array(id) }),
  command('addCharacter', {
    id: id.optional(),
    name,
    player: id.nullable().optional(),
    attributes,
    skills,
    secret: flag,
    element: id.optional(),
  }),
  command('editCharacter', {
    character: id,
    name: name.optional(),
    player: id.nullable().optional(),
    attributes,
    skills,
    retired: flag,
    secret: flag,
    element: id.optional(),
  }),
  command('setRules', {
    plays: z.enum(PLAYS).optional(),
    gmPlays: flag,
    refill: z.enum(['full', 'one']).optional(),
    currency: z.enum(['dice', 'tokens']).optional(),
    tokenValue: z.int().min(1).max(6).optional(),
    pressure: z.enum(PRESSURE_RULES).optional(),
    appDice: flag,
  }),

  command('startSession', { absent: z.array(id).optional() }),
  command('endSession', { title: text, summary: text, endScene: flag }),
  command('setPresence', { player: id, present: z.boolean() }),
  command('removePlayer', { player: id }),
  command('adjustPool', { player: id.optional(), delta: amount, text }),

  ...procedureCommands,

  command('describe', { ...whose, text, kind, name: nameOrNone, replace: flag }),
  command('refile', { element: id.optional(), character: id.optional() }),
  command('reassign', {
    from: id,
    to: id,
    part: z.enum(['roll', 'assist']).optional(),
    skill: name.optional(),
    setUps: z.array(id).optional(),
  }),
  command('narrate', { activity: id.optional(), text: text.unwrap() }),

  command('faces', {
    ...whose,
    d8: faces,
    d6: faces,
    source: z.enum(SOURCES).optional(),
    from: z.array(id).optional(),
    inPlace: flag,
  }),
  command('rollForMe', whose),
  command('correct', { ...die, face: z.int() }),
  command('clearFace', die),
  command('assisterDie', { ...whose, index: z.int().min(0) }),
  command('moveThrow', { from: id, to: id }),
  command('overrule', ruling),
  command('accept', { ...ruling, text, id: id.optional() }),
  command('cancel', { ...whose, all: flag }),

  command('outsideRoll', {
    id: id.optional(),
    who: name.optional(),
    character: id.optional(),
    text,
    dice: z
      .array(z.strictObject({ sides: z.int().min(2).max(100), face: z.int() }))
      .max(100)
      .optional(),
    from: z.array(id).max(100).optional(),
    modifier: amount.optional(),
    value: amount.optional(),
    target: amount.optional(),
    under: flag,
    hidden: flag,
  }),
  command('reassignOutside', {
    entry: id.optional(),
    character: id.optional(),
    who: name.optional(),
  }),

  command('setAside', { id: id.optional() }),
  command('resume', { thread: id }),
  command('dropThread', { thread: id }),

  command('amend', {
    entry: id.optional(),
    ...ruling,
    d8: allFaces,
    d6: allFaces,
    text,
    books: flag,
  }),
  command('strike', { entry: id, text, books: flag }),

  command('tension', { delta: amount, text }),
  command('setTensionUses', {
    uses: z
      .array(
        z.strictObject({ text: name, cost: z.int().min(1).max(LIMITS.dice), clock: id.optional() }),
      )
      .max(LIMITS.tensionUses),
  }),
  command('clearMarks', { character: id.optional(), skill: name.optional() }),

  command('note', {
    id: id.optional(),
    text,
    gmOnly: flag,
    after: id.optional(),
    to,
    answers: id.optional(),
  }),
  command('whisper', { id: id.optional(), player: id, text: text.unwrap() }),
  command('share', { player: id, entry: id.optional(), text }),
  command('scene', { id: id.optional(), text, element: id.optional(), after: id.optional() }),
  command('editEntry', { entry: id, field: z.string().min(1).max(200).optional(), text }),
  command('flagEntry', { entry: id, starred: flag, gmOnly: flag, pinned: flag }),

  command('setPlan', { elements: z.array(id).max(LIMITS.plan) }),
  command('closeLooseEnd', {
    end: z
      .string()
      .min(1)
      .max(2 * LIMITS.name),
  }),
  command('addClock', { id: id.optional(), name, size, secret: flag }),
  command('editClock', { clock: id, name: name.optional(), size, secret: flag, retired: flag }),
  command('tick', { clock: id, delta: amount, text }),
  command('addCondition', { character: id, text: name }),
  command('clearCondition', { character: id, text: name }),

  command('writePage', {
    text: document,
    element: id.optional(),
    character: id.optional(),
    id: id.optional(),
    name: name.optional(),
    kind,
    base: document.optional(),
    continues: flag,
    keepShown: flag,
  }),
  command('establish', {
    text: text.unwrap(),
    element: id.optional(),
    id: id.optional(),
    name: name.optional(),
    aliases,
    kind,
    secret: flag,
    from: id.optional(),
    by: id.optional(),
    imported: id.optional(),
    character: id.optional(),
    tags,
    ...content,
  }),
  command('editFact', {
    fact: id,
    text,
    secret: flag,
    element: id.optional(),
    character: id.optional(),
    ...content,
  }),
  command('removeFact', { fact: id }),
  command('editElement', {
    element: id,
    text,
    kind,
    retired: flag,
    name: nameOrNone,
    aliases,
    secret: flag,
    tags,
    autoLink: flag,
    shownAs: nameOrNone.nullable(),
  }),
  command('mergeElements', { from: id, into: id }),
  command('reveal', {
    element: id.optional(),
    facts: z.array(id).optional(),
    aliases,
    tags,
    entry: id.optional(),
    character: id.optional(),
    named: flag,
    to,
  }),
  command('hide', { element: id, facts: z.array(id).optional(), aliases, tags }),

  ...mapCommandSchemas,

  command('undo', {}),
  command('redo', {}),
])

export type Command = z.infer<typeof commandSchema>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
