/** The events of format 3 that carry a snapshot. Released, and so frozen. */
import { z } from 'zod'
import * as format1 from './format-1'
import * as format2 from './format-2'

const object = z.strictObject
const { text, count, id, ids } = format1.parts
const flag = z.boolean()
const texts = z.array(text)
const zone = text.optional()
const source = format2.events.facesEntered.source
const outcome = format2.parts.state.shape.last

/** All that a fact says. */
export const content = object({
  text,
  markdown: z.literal(true).optional(),
  links: z.array(z.tuple([text, z.enum(['element', 'character', 'picture']), id])).optional(),
  pictures: z.array(z.string().regex(/^[\da-f]{32}\.[a-z]{3,4}$/)).optional(),
})

export const noteRecord = object({
  id,
  vault: text,
  path: text,
  name: text,
  aliases: texts,
  tags: texts,
  kind: format2.events.elementEdited.elementKind,
  secret: flag,
  public: flag,
  gone: z.enum(['retired', 'kept']).optional(),
  stamp: text.optional(),
  parts: z.array(
    object({ fact: id, sum: text, heading: text, secret: flag, shown: text.optional() }),
  ),
})

const die = object({
  sides: z.literal([6, 8]),
  index: count,
  face: z.int().nullable(),
  source: source.nullable(),
  by: text.nullable(),
  was: z.array(object({ face: z.int(), source })),
  pressure: flag,
  assister: text.nullable(),
  struck: flag,
  read: flag,
})
const passage = object({
  headline: text,
  texts: z.array(object({ field: text, label: text, text, main: flag, closing: flag })),
  dice: z.array(die),
  outcome,
  details: texts,
  changes: texts,
  roll: object({
    by: text,
    help: object({ label: text, skill: text }).nullable(),
    deus: id.nullable(),
    lost: flag,
  }).optional(),
})
const told = passage.extend({
  session: z.int().min(1),
  zone,
  kind: z.enum([
    ...(['proposal', 'invite', 'deus', 'roll', 'setUp', 'challenge'] as const),
    ...([
      'scene',
      'note',
      'fact',
      'reveal',
      'tension',
      'table',
      'clock',
      'condition',
      'outside',
    ] as const),
  ]),
  players: ids,
  parts: z.array(passage),
  fact: text,
  facts: ids,
  credit: text,
  untold: flag,
  starred: flag,
  gmOnly: flag,
  quiet: flag,
  edge: z.enum(['opens', 'ends']).optional(),
  within: id.optional(),
  outside: text.optional(),
  markdown: z.literal(true).optional(),
})

export const snapshotEvents = {
  pageCarried: {
    entry: id,
    element: id,
    formerIds: ids,
    name: text,
    aliases: texts,
    unsaid: texts,
    mergedNames: texts,
    formerNames: texts,
    tags: texts,
    unsaidTags: texts,
    character: id.nullable(),
    autoLink: flag,
    kept: flag,
    elementKind: format2.events.elementEdited.elementKind.unwrap(),
    retired: flag,
    secret: flag,
    played: flag,
    notes: z.array(noteRecord).optional(),
  },
  entryCarried: {
    entry: id,
    element: id.optional(),
    told: told.optional(),
    fact: content
      .extend({
        place: count,
        secret: flag,
        played: flag,
        from: id.optional(),
        imported: id.optional(),
        credit: text,
        session: count,
        when: text,
        time: z.iso.datetime(),
        zone,
      })
      .optional(),
    revealed: count.optional(),
    ended: object({ cast: texts, waiting: texts, standing: texts }).optional(),
  },
}
