/** `writePage`: replaces the GM's document of a page. The table is shown nothing. */
import type { CommandOf } from '../../../shared/commands'
import { NOTE_LIMITS, TOO_DEEP, whyTooDense } from '../../../shared/world/import'
import { ok, refuse, type Result } from '../../../shared/result'
import { conflictsWithPageText } from '../conflicts'
import { omitUndefined } from '../immutable'
import { newPageRefusal } from '../narrative/subject'
import { emit, type Commands, type Decision } from '../rule'
import type { Context, GameEvent, State } from '../types'
import { pageFor, type TargetPage } from './character-pages'
import { findPage } from './find'

function targetOf(
  state: State,
  command: CommandOf<'writePage'>,
  context: Context,
): Result<TargetPage> {
  const { element: pageId, character, id } = command
  if (character !== undefined) return pageFor(state, command, context)
  if (pageId === undefined) return ok({ id: id ?? context.newId(), made: [] })
  // Unlike a fact, a document can still be written on a retired page.
  const found = findPage(context.log, pageId)
  return found.ok ? ok({ id: found.value.id, made: [] }) : found
}

function writePage(state: State, command: CommandOf<'writePage'>, context: Context): Decision {
  const { element: pageId, character, name, kind, base } = command
  const { log } = context
  const isNew = (pageId ?? character) === undefined
  const target = newPageRefusal(state, log, command) ?? targetOf(state, command, context)
  if (!target.ok) return target
  const { id, made } = target.value
  const page = log.page(id)
  if (name !== undefined && name !== page?.names.name && (character ?? page?.character)) {
    return refuse('not-applicable', 'A character’s page has the name on their sheet.')
  }

  const typed = command.text.replace(/\r\n?/g, '\n')
  const text = base === undefined ? typed : log.documents.merged(base, typed, page?.document ?? '')
  const why =
    (text.length > NOTE_LIMITS.noteBytes ? 'it is over 1 MiB' : whyTooDense(text)) ??
    (log.documents.isTooDeep(text) && TOO_DEEP)
  if (why) return refuse('too-large', `The page cannot be saved, as ${why}.`)
  const { change, takenBack } = log.documents.rewrite(id, text, state, context)
  if (command.keepShown && takenBack.length > 0) {
    return refuse('takes-back', 'That marks something for the GM which the table has been shown.')
  }
  const filing = omitUndefined({
    name: name === page?.names.name ? undefined : name,
    elementKind: kind === page?.kind ? undefined : kind,
  })
  if (!isNew && !change && Object.keys(filing).length === 0) {
    return refuse('no-change', 'The page reads so already.')
  }
  const written: GameEvent = {
    type: 'pageWritten',
    entry: context.newId(),
    element: id,
    ...filing,
    ...change,
    ...(command.continues && { continues: true }),
  }
  if (takenBack.length === 0) return emit(...made, written)
  return emit(written, { type: 'hidden', entry: context.newId(), element: id, facts: takenBack })
}

export const writeCommands = {
  writePage: { decide: writePage, relies: 'nothing', conflictsWith: conflictsWithPageText },
} satisfies Commands
