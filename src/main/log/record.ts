/** What the log keeps of an event until somebody asks for it to be told. */
import type { EntryKind } from '../../shared/log'
import type { EventOf, GameEvent } from '../engine/events'
import type { State } from '../engine/state'

export type LoggedEvent = Extract<GameEvent, { entry: string | null }>
export type Overlay = EventOf<'entryEdited' | 'entryFlagged'>

export interface LogRecord {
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
  /** If it changes an element: the last earlier record that worded that element afresh. */
  base: LogRecord | null
}

/** The text of a field today, given what it was when the record happened. */
export function written({ overlays }: LogRecord, field: string, original = ''): string {
  const edit = overlays?.findLast((each) => each.type === 'entryEdited' && each.field === field)
  return (edit?.type === 'entryEdited' ? edit.text : original).trim()
}

function flagged({ overlays }: LogRecord, flag: 'starred' | 'gmOnly'): boolean | undefined {
  const set = overlays?.findLast((each) => each.type === 'entryFlagged' && flag in each)
  return set?.type === 'entryFlagged' ? set[flag] : undefined
}

export function isStarred(record: LogRecord): boolean {
  return flagged(record, 'starred') ?? false
}

export function isGmOnly(record: LogRecord): boolean {
  const { event } = record
  return event.type === 'noteWritten' && (flagged(record, 'gmOnly') ?? event.gmOnly)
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

export function kindOf({ event, before }: LogRecord): EntryKind {
  if (event.type !== 'rollSettled') return KINDS[event.type] ?? 'table'
  if (before.challenge) return 'challenge'
  return event.consequence ? 'setUp' : 'roll'
}

const PLAY = new Set<EntryKind>(['proposal', 'invite', 'deus', 'roll', 'setUp', 'challenge'])

/** One of the game's procedures, and not bookkeeping or writing. */
export function isPlay(record: LogRecord): boolean {
  return PLAY.has(kindOf(record))
}
