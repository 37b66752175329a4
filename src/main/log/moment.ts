/** What the log keeps of an event until somebody asks for it to be told. */
import type { EntryKind } from '../../shared/log'
import type { EventOf, GameEvent } from '../engine/events'
import type { State } from '../engine/state'

export type LoggedEvent = Extract<GameEvent, { entry: string | null }>
export type Overlay = EventOf<'entryEdited' | 'entryFlagged'>

export interface Moment {
  id: string
  /** Its place in the log, from 0. */
  index: number
  before: State
  event: LoggedEvent
  depth: number
  time: number
  session: number
  /** Later edits and flags, oldest first. */
  overlays: Overlay[] | null
  /** If it changes an element: the last earlier moment that worded that element afresh. */
  base: Moment | null
}

/** The text of a field today, given what it was when the moment happened. */
export function written({ overlays }: Moment, field: string, original = ''): string {
  const edit = overlays?.findLast((each) => each.type === 'entryEdited' && each.field === field)
  return (edit?.type === 'entryEdited' ? edit.text : original).trim()
}

function flagged({ overlays }: Moment, flag: 'starred' | 'gmOnly'): boolean | undefined {
  const set = overlays?.findLast((each) => each.type === 'entryFlagged' && flag in each)
  return set?.type === 'entryFlagged' ? set[flag] : undefined
}

export function isStarred(moment: Moment): boolean {
  return flagged(moment, 'starred') ?? false
}

export function isGmOnly(moment: Moment): boolean {
  const { event } = moment
  return event.type === 'noteWritten' && (flagged(moment, 'gmOnly') ?? event.gmOnly)
}

const KINDS: Partial<Record<LoggedEvent['type'], EntryKind>> = {
  proposalSettled: 'proposal',
  inviteSettled: 'invite',
  deusSettled: 'deus',
  challengeCancelled: 'challenge',
  sceneSet: 'scene',
  noteWritten: 'note',
  tensionChanged: 'tension',
}

export function kindOf({ event, before }: Moment): EntryKind {
  if (event.type !== 'rollSettled') return KINDS[event.type] ?? 'table'
  if (before.challenge) return 'challenge'
  return event.consequence ? 'setUp' : 'roll'
}

const PLAY = new Set<EntryKind>(['proposal', 'invite', 'deus', 'roll', 'setUp', 'challenge'])

/** One of the game's procedures, and not bookkeeping or writing. */
export function isPlay(moment: Moment): boolean {
  return PLAY.has(kindOf(moment))
}
