/** A player's own commands: whispering to the GM, and passing on to the table what only they have. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import { ok, refuse, type Result } from '../../../shared/result'
import { omitUndefined } from '../immutable'
import { newEntryId } from '../past-entries'
import { emit, type Commands, type Decision } from '../rule'
import type { Context, PageInfo, Revealed, State } from '../types'
import { holdersOf, isWaiting, playersRefusal, privateNote } from './notes'

const NO_WORDS = refuse('bad-field', 'That needs some words in “text”.')

function whisper(state: State, command: CommandOf<'whisper'>, context: Context): Decision {
  const { player, text } = command
  const id = playersRefusal(state, [player]) ?? newEntryId(context, command.id)
  if (!id.ok) return id
  if (!text.trim()) return NO_WORDS
  const own = context.log.privateNotes.filter((each) => privateNote(each)?.by === player)
  if (own.filter(isWaiting).length >= LIMITS.whispers) {
    return refuse('too-many', `${LIMITS.whispers} whispers are waiting, which is the most.`)
  }
  const note = { entry: id.value, text, gmOnly: true, to: [player], by: player }
  return emit({ type: 'noteWritten', ...note })
}

/** The table gets the player's own copies, and never what the GM has written since. */
function passOnFacts(page: PageInfo, entry: string, player: string): Result<Revealed> {
  const own = page.privateCopies.all.filter((each) => each.player === player)
  const passed = own.filter((each) => each.entry === entry)
  if (passed.some(({ apart }) => apart)) {
    return refuse('not-applicable', 'Only the GM can show that to the table now.')
  }
  const copies = passed.map(({ copy }) => ({ fact: copy.id, content: copy.fact.content }))
  const { name = '', elementKind = 'other' } =
    own.findLast((each) => each.name && !each.apart) ?? {}
  const shown = { element: page.id, copies, ...(!name && { target: copies[0]?.fact }) }
  if (page.secret) return ok({ ...shown, name, elementKind })
  return ok(name && !page.names.shown ? { ...shown, name } : shown)
}

function share(state: State, command: CommandOf<'share'>, context: Context): Decision {
  const { player: by, entry: shown, text } = command
  const { log } = context
  if ((shown === undefined) === (text === undefined)) {
    return refuse('bad-field', 'Give just one of “entry” and “text”.')
  }
  const refusal = playersRefusal(state, [by])
  if (refusal) return refusal
  const entry = context.newId()
  if (shown === undefined) {
    return text?.trim() ? emit({ type: 'noteWritten', entry, text, gmOnly: false, by }) : NO_WORDS
  }
  const page = log
    .pagesWithPrivateCopies()
    .find(({ privateCopies }) =>
      privateCopies.all.some((it) => it.entry === shown && it.player === by),
    )
  if (page) {
    const passed = passOnFacts(page, shown, by)
    return passed.ok
      ? emit({ type: 'revealed', entry, ...omitUndefined(passed.value), by })
      : passed
  }
  const note = log.entry(shown)
  if (!note || privateNote(note)?.by || !holdersOf(note).includes(by)) {
    return refuse('unknown-entry', 'That can no longer be passed on.')
  }
  return emit(
    { type: 'entryFlagged', of: shown, gmOnly: false },
    { type: 'revealed', entry, target: shown, by },
  )
}

/** A seat may not choose an id, because "that id is taken" would reveal a secret entry. */
function isOwn(_: State, command: { player: string; id?: string }, player: string): boolean {
  return command.player === player && command.id === undefined
}

export const shareCommands = {
  whisper: { decide: whisper, relies: 'nothing', seat: isOwn },
  share: { decide: share, relies: 'nothing', seat: isOwn },
} satisfies Commands
