/** Notes and scenes in the log, and edits and flags on any entry. None of them affects play. */
import type { CommandOf } from '../../../shared/commands'
import { refuse, type Refusal } from '../../../shared/result'
import { conflictsWithEntry } from '../conflicts'
import { flagRollRefusal, isHideable, withSetUpHidden } from '../hidden-rolls/hide'
import { omitUndefined, replaceById } from '../immutable'
import { editFact, removeFact } from '../pages/facts'
import { pageRefusal } from '../pages/find'
import { findEntry, isNote, newEntryId } from '../past-entries'
import { hideCopiesOfNote, playersRefusal, privateNote, returnToPad } from '../private/notes'
import { emit, unchanged, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { Context, GameEvent, State } from '../types'
import { eventsAfterHeadingEdit, titleFor } from './scene-titles'

function placeRefusal({ log }: Context, after?: string): Refusal | null {
  const anchor = after === undefined ? null : findEntry(log, after)
  return anchor && !anchor.ok ? anchor : null
}

function answerRefusal({ log }: Context, { answers, to }: CommandOf<'note'>): Refusal | null {
  if (answers === undefined) return null
  const whisper = findEntry(log, answers)
  if (!whisper.ok) return whisper
  return to?.length === 1 && to[0] === privateNote(whisper.value)?.by
    ? null
    : refuse('not-applicable', '“answers” names a whisper, and “to” only the player who sent it.')
}

function note(state: State, command: CommandOf<'note'>, context: Context): Decision {
  const { text = '', gmOnly = false, after, to, answers } = command
  if (to && gmOnly) return refuse('not-applicable', 'Give “gmOnly” or “to”, and not both.')
  const id = playersRefusal(state, to ?? []) ?? newEntryId(context, command.id)
  if (!id.ok) return id
  const written = {
    entry: id.value,
    text,
    gmOnly: gmOnly || Boolean(to),
    ...omitUndefined({ after, to, answers }),
  }
  return (
    placeRefusal(context, after) ??
    answerRefusal(context, command) ??
    emit({ type: 'noteWritten', ...written })
  )
}

/** A prepared scene starts under the table's name for it, and leaves the plan. */
function scene(state: State, command: CommandOf<'scene'>, context: Context): Decision {
  const { element: pageId, after } = command
  const { log } = context
  const id = newEntryId(context, command.id)
  if (!id.ok) return id
  const refusal = placeRefusal(context, after) ?? (pageId && pageRefusal(log, pageId))
  if (refusal) return refusal
  const page = pageId === undefined ? undefined : log.page(pageId)
  const text = command.text ?? (page ? titleFor(page) : '')
  const set: GameEvent = {
    type: 'sceneSet',
    entry: id.value,
    text,
    ...omitUndefined({ page: page?.id, after }),
  }
  const elements = state.plan.filter((each) => !page || log.page(each) !== page)
  return elements.length < state.plan.length ? emit(set, { type: 'planSet', elements }) : emit(set)
}

function editEntry(state: State, command: CommandOf<'editEntry'>, context: Context): Decision {
  const past = findEntry(context.log, command.entry)
  if (!past.ok) return past
  const fields = context.log.fieldsOf(command.entry) ?? []
  const field = command.field ?? fields[0]
  if (field === undefined || !fields.includes(field)) {
    const has =
      fields.length > 0 ? `Its fields are ${fields.join(', ')}.` : 'It has no text at all.'
    return refuse('unknown-field', `That entry has no such field. ${has}`)
  }
  const fact = field === 'text' && context.log.homeOf(command.entry)?.fact(command.entry)
  // A fact is edited as one, because its text may have links to resolve and GM-only parts.
  if (fact && !fact.played) {
    if (!command.text?.trim() && !fact.content.pictures) return removeFact(command.entry, context)
    const edit = { type: 'editFact', fact: command.entry, text: command.text } as const
    return editFact(state, edit, context, !context.log.hides(past.value))
  }
  const text = command.text ?? ''
  return emit(
    { type: 'entryEdited', of: command.entry, field, text },
    ...eventsAfterHeadingEdit(past.value, text, context),
  )
}

function flagEntry(state: State, command: CommandOf<'flagEntry'>, context: Context): Decision {
  const { entry, starred, gmOnly, pinned } = command
  const past = findEntry(context.log, entry)
  if (!past.ok) return past
  if ((starred ?? gmOnly ?? pinned) === undefined) {
    return refuse('no-change', 'Give “starred”, “gmOnly” or “pinned”.')
  }
  if (pinned !== undefined && !isNote(past.value)) {
    return refuse('not-applicable', 'Only a note can go on the GM’s pad.')
  }
  if (gmOnly !== undefined && !isNote(past.value)) {
    const refusal = isHideable(state, entry, context.log)
      ? flagRollRefusal(state, entry, gmOnly, context.log)
      : refuse('not-applicable', 'Only a note or a roll can be made GM-only.')
    if (refusal) return refusal
  }
  const copies = gmOnly === undefined ? [] : hideCopiesOfNote(context.log, entry)
  const toThePad = gmOnly && pinned === undefined ? returnToPad(context.log, past.value) : []
  const flags = omitUndefined({ starred, gmOnly, pinned })
  return emit(...copies, ...toThePad, { type: 'entryFlagged', of: entry, ...flags })
}

export const entryCommands = {
  note: { decide: note, relies: 'nothing' },
  scene: { decide: scene, relies: 'nothing' },
  editEntry: { decide: editEntry, relies: 'nothing', conflictsWith: conflictsWithEntry },
  flagEntry: { decide: flagEntry, relies: 'nothing' },
} satisfies Commands

export const entryEffects = {
  noteWritten: unchanged,
  sceneSet: unchanged,
  // A held set-up displays its entry's text, so it follows an edit to that.
  entryEdited: (state, { of, field, text }) => {
    const setUp = field === 'text' && state.setUps.find(({ id }) => id === of)
    return setUp
      ? updateState(state, { setUps: replaceById(state.setUps, { ...setUp, text }) })
      : state
  },
  entryFlagged: (state, { of, gmOnly }) =>
    gmOnly === undefined ? state : withSetUpHidden(state, of, gmOnly),
} satisfies Effects
