/** The events of format 3, as they differ from those of format 2. Released, and so frozen. */
import { z } from 'zod'
import * as format1 from './format-1'
import * as format2 from './format-2'
import { content, noteRecord, snapshotEvents } from './format-3-snapshot'

const object = z.strictObject
const { text, count, id, ids } = format1.parts
const { slots } = format2.parts
const old = format2.events

const yes = z.literal(true).optional()
const zone = text.optional()
const texts = z.array(text).optional()
const character = id.optional()
const after = id.nullable().optional()
const subject = old.proposalOpened.subject.extend({ character })
const vote = old.voteCast.vote.extend({ bySeat: yes, stale: yes })
const { shift, values, rungs, read, outcome } = old.deusSettled

const [ofOurs, ofAnother, accepted] = old.deusOpened.target.options
const outside = ofAnother.shape.outside.extend({ entry: id.optional() })
const target = z.union([ofOurs, object({ outside }), accepted])

// A volume opens with the whole table as it stood.
const [proposal, invite, deus] = format2.parts.tool.options
const tool = z
  .discriminatedUnion('kind', [
    proposal.extend({ votes: z.array(vote), character }),
    invite.extend({ character }),
    deus.extend({ narration: text.optional(), target }),
  ])
  .nullable()
const thread = object({ id, session: count, open: format2.parts.open.extend({ tool }) })
const flag = z.boolean()
const clock = object({
  id,
  name: text,
  size: count.nullable(),
  value: count,
  secret: flag,
  retired: flag,
})
const conditions = z.array(object({ character: id, text }))
const uses = z.array(old.tensionUsesSet.uses.element.extend({ clock: id.optional() }))
const state = format2.parts.state.extend({
  tool,
  threads: z.array(thread),
  tensionUses: uses,
  plan: ids,
  clocks: z.array(clock),
  conditions,
})

/** The parts that later formats build on. */
export const parts = { state, tool, outside }

export const events = {
  ...old,
  volumeOpened: { entry: id.nullable(), state, zone },
  ...snapshotEvents,
  sessionStarted: { ...old.sessionStarted, zone },

  factEstablished: { ...old.factEstablished, ...content.shape, tags: texts, after, restates: yes },
  factEdited: {
    entry: id,
    of: id,
    element: id,
    content: content.optional(),
    was: text.optional(),
    secret: z.boolean().optional(),
    after,
    from: id.optional(),
    removed: yes,
  },
  elementEdited: {
    ...old.elementEdited,
    tags: texts,
    autoLink: z.boolean().optional(),
    character,
    imported: noteRecord.optional(),
    unsaid: object({ aliases: z.array(text), tags: z.array(text) }).optional(),
  },
  revealed: { ...old.revealed, facts: ids.optional(), aliases: texts, tags: texts },

  noteWritten: { ...old.noteWritten, after: id.optional() },
  sceneSet: { ...old.sceneSet, page: id.optional(), after: id.optional() },
  planSet: { elements: ids },
  clockSet: { clock },
  clockTicked: { entry: id, clock: id, delta: z.int(), text },
  conditionChanged: { entry: id, character: id, text, cleared: flag },
  conditionsSet: { conditions },
  tensionUsesSet: { uses },

  proposalOpened: { ...old.proposalOpened, subject },
  inviteOpened: { ...old.inviteOpened, subject },
  toolRefiled: { element: id, character, name: text.optional() },

  deusOpened: { ...old.deusOpened, target },
  outsideRolled: {
    entry: id,
    roll: outside,
    dice: z.array(object({ sides: count, face: count })),
    modifier: z.int(),
    from: ids.optional(),
  },

  voteCast: { vote },
  votesLapsed: {},
  toolReassigned: { from: id, to: id, givers: ids.optional() },
  rollReassigned: { from: id, ...old.rollChanged },
  assisterChanged: { target: id, character: id, skill: text },
  narrated: { activity: id, text },
  deusAmended: { of: id, slots, shift, values, rungs, read, outcome, text },
}
