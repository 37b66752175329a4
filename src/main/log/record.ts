/** What the log keeps of an event until somebody asks for it to be told. */
import type { EntryKind } from '../../shared/log'
import { PROCEDURE_NAMES } from '../../shared/procedures'
import { isStruck, type PastEntry } from '../engine/context'
import type { LoggedEvent } from '../engine/events'
import { settledTool } from '../engine/procedures'

export interface LogRecord extends PastEntry {
  /** Its place in the log, from 0. */
  index: number
  depth: number
  time: number
  /** If it changes an element: the last earlier record that worded that element afresh. */
  base: LogRecord | null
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
  challengeCancelled: 'challenge',
  threadDropped: 'challenge',
  sceneSet: 'scene',
  noteWritten: 'note',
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

/** It is part of the story that the table knows. */
export function isPublic(record: LogRecord): boolean {
  return !isGmOnly(record) && !isStruck(record)
}
