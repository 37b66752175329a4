/** Writing in the log and the World. None of it touches play. */
import type { CommandOf } from '../../shared/commands'
import { refuse, type Refusal } from '../../shared/result'
import type { Context } from './context'
import { emit, type Decision } from './lookup'
import { unknownElement } from './subject'

function unknownEntry(id: string): Refusal {
  return refuse('unknown-entry', `The log has no entry with the id “${id}”.`)
}

export function write(
  _: unknown,
  command: CommandOf<'note' | 'scene'>,
  context: Context,
): Decision {
  const { id, text = '' } = command
  if (id !== undefined && context.log.fieldsOf(id)) {
    return refuse('id-taken', `The log already has an entry with the id “${id}”.`)
  }
  const entry = id ?? context.newId()
  if (command.type === 'scene') return emit({ type: 'sceneSet', entry, text })
  return emit({ type: 'noteWritten', entry, text, gmOnly: command.gmOnly ?? false })
}

export function editEntry(_: unknown, command: CommandOf<'editEntry'>, context: Context): Decision {
  const fields = context.log.fieldsOf(command.entry)
  if (!fields) return unknownEntry(command.entry)
  const field = command.field ?? fields[0]
  if (field === undefined || !fields.includes(field)) {
    const has =
      fields.length > 0 ? `Its fields are ${fields.join(', ')}.` : 'It has no text at all.'
    return refuse('unknown-field', `That entry has no such field. ${has}`)
  }
  return emit({ type: 'entryEdited', of: command.entry, field, text: command.text ?? '' })
}

export function flagEntry(_: unknown, command: CommandOf<'flagEntry'>, context: Context): Decision {
  const { entry, starred, gmOnly } = command
  if (!context.log.fieldsOf(entry)) return unknownEntry(entry)
  if (starred === undefined && gmOnly === undefined) {
    return refuse('no-change', 'Give “starred” or “gmOnly”.')
  }
  if (gmOnly !== undefined && !context.log.isNote(entry)) {
    return refuse('not-applicable', 'Only a note can be GM-only: the table saw everything else.')
  }
  return emit({
    type: 'entryFlagged',
    of: entry,
    ...(starred !== undefined && { starred }),
    ...(gmOnly !== undefined && { gmOnly }),
  })
}

export function editElement(
  _: unknown,
  command: CommandOf<'editElement'>,
  context: Context,
): Decision {
  const { element, text, kind, retired } = command
  if (!context.log.hasElement(element)) return unknownElement(element)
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
