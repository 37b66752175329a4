/** Writing in the log and the World. None of it touches play. */
import type { CommandOf } from '../../shared/commands'
import type { ElementKind } from '../../shared/game'
import { refuse } from '../../shared/result'
import { findEntry, newEntryId, type Context } from './context'
import { replaced } from './lookup'
import { elementRefusal } from './procedures/subject'
import { emit, type CommandTable, type Decision, type EffectTable } from './rule'
import { replacing, type State } from './state'

export interface WritingEvents {
  noteWritten: { entry: string; text: string; gmOnly: boolean }
  sceneSet: { entry: string; text: string }
  entryEdited: { of: string; field: string; text: string }
  entryFlagged: { of: string; starred?: boolean; gmOnly?: boolean }
  elementEdited: {
    entry: string
    element: string
    text?: string
    elementKind?: ElementKind
    retired?: boolean
  }
}

function write(_: unknown, command: CommandOf<'note' | 'scene'>, context: Context): Decision {
  const id = newEntryId(context, command.id)
  if (!id.ok) return id
  const [entry, text] = [id.value, command.text ?? '']
  if (command.type === 'scene') return emit({ type: 'sceneSet', entry, text })
  return emit({ type: 'noteWritten', entry, text, gmOnly: command.gmOnly ?? false })
}

function editEntry(_: unknown, command: CommandOf<'editEntry'>, context: Context): Decision {
  const past = findEntry(context.log, command.entry)
  if (!past.ok) return past
  const fields = context.log.fieldsOf(command.entry) ?? []
  const field = command.field ?? fields[0]
  if (field === undefined || !fields.includes(field)) {
    const has =
      fields.length > 0 ? `Its fields are ${fields.join(', ')}.` : 'It has no text at all.'
    return refuse('unknown-field', `That entry has no such field. ${has}`)
  }
  return emit({ type: 'entryEdited', of: command.entry, field, text: command.text ?? '' })
}

function flagEntry(_: unknown, command: CommandOf<'flagEntry'>, context: Context): Decision {
  const { entry, starred, gmOnly } = command
  const past = findEntry(context.log, entry)
  if (!past.ok) return past
  if (starred === undefined && gmOnly === undefined) {
    return refuse('no-change', 'Give “starred” or “gmOnly”.')
  }
  if (gmOnly !== undefined && past.value.event.type !== 'noteWritten') {
    return refuse('not-applicable', 'Only a note can be GM-only: the table saw everything else.')
  }
  return emit({
    type: 'entryFlagged',
    of: entry,
    ...(starred !== undefined && { starred }),
    ...(gmOnly !== undefined && { gmOnly }),
  })
}

function editElement(_: unknown, command: CommandOf<'editElement'>, context: Context): Decision {
  const { element, text, kind, retired } = command
  const refusal = elementRefusal(context.log, element)
  if (refusal && refusal.code !== 'retired') return refusal
  if (text === undefined && kind === undefined && retired === undefined) {
    return refuse('no-change', 'Give “text”, “kind” or “retired”.')
  }
  return emit({
    type: 'elementEdited',
    entry: context.newId(),
    element,
    ...(text !== undefined && { text }),
    ...(kind && { elementKind: kind }),
    ...(retired !== undefined && { retired }),
  })
}

type WritingCommand = 'note' | 'scene' | 'editEntry' | 'flagEntry' | 'editElement'

export const writingCommands: CommandTable<WritingCommand> = {
  note: { decide: write, relies: 'nothing' },
  scene: { decide: write, relies: 'nothing' },
  editEntry: { decide: editEntry, relies: 'nothing' },
  flagEntry: { decide: flagEntry, relies: 'nothing' },
  editElement: { decide: editElement, relies: 'nothing' },
}

/** The log keeps what these events say. */
function unchanged(state: State): State {
  return state
}

export const writingEffects: EffectTable<keyof WritingEvents> = {
  noteWritten: unchanged,
  sceneSet: unchanged,
  // A held set-up shows what it was for, so it follows its entry's text.
  entryEdited: (state, { of, field, text }) => {
    const setUp = field === 'text' && state.setUps.find(({ id }) => id === of)
    return setUp ? replacing(state, { setUps: replaced(state.setUps, { ...setUp, text }) }) : state
  },
  entryFlagged: unchanged,
  elementEdited: unchanged,
}
