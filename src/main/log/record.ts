/** What the log keeps of an event until somebody asks for it to be told. */
import type { EntryKind } from '../../shared/log'
import { PROCEDURE_NAMES } from '../../shared/procedures'
import { written } from '../engine/context'
import { settledTool } from '../engine/procedures'
import type { LoggedEvent, PastEntry } from '../engine/types'

export interface LogRecord extends PastEntry {
  /** Its place in the log, from 0. */
  index: number
  depth: number
  time: number
}

function flagged(
  { overlays }: PastEntry,
  flag: 'starred' | 'gmOnly' | 'pinned',
): boolean | undefined {
  const set = overlays?.findLast((each) => each.type === 'entryFlagged' && flag in each)
  return set?.type === 'entryFlagged' ? set[flag] : undefined
}

/** A note's, a scene's or a session's own text, as it reads today. */
export function textOf(record: PastEntry | undefined): string {
  return record ? written(record, 'text', 'text' in record.event ? record.event.text : '') : ''
}

export function isStarred(record: LogRecord): boolean {
  return flagged(record, 'starred') ?? false
}

export function isGmOnly(record: PastEntry): boolean {
  const { event } = record
  return event.type === 'noteWritten' && (flagged(record, 'gmOnly') ?? event.gmOnly)
}

/** A GM-only note stays on the GM's pad until it is taken off. */
export function isPinned(record: LogRecord): boolean {
  return isGmOnly(record) && (flagged(record, 'pinned') ?? true)
}

/** Filing, which would bury the evening's play. */
export function isQuiet({ event }: LogRecord): boolean {
  if (event.type === 'factEstablished') return (event.imported ?? event.carried) !== undefined
  if (event.type !== 'elementEdited') return false
  return event.carried ?? (event.text ?? event.elementKind ?? event.retired) === undefined
}

const KINDS: Partial<Record<LoggedEvent['type'], EntryKind>> = {
  challengeCancelled: 'challenge',
  threadDropped: 'challenge',
  sceneSet: 'scene',
  noteWritten: 'note',
  factEstablished: 'fact',
  revealed: 'reveal',
  tensionChanged: 'tension',
}

export function kindOf(record: LogRecord): EntryKind {
  const { event, before } = record
  if (event.type !== 'rollSettled') return settledTool(record)?.kind ?? KINDS[event.type] ?? 'table'
  if (before.challenge) return 'challenge'
  return event.consequence ? 'setUp' : 'roll'
}

/** One of the game's procedures, and not bookkeeping or writing. */
export function isPlay(record: LogRecord): boolean {
  return kindOf(record) in PROCEDURE_NAMES
}
