/** The GM's pad: the GM-only notes that have not been ticked off. */
import type { Pad } from '../../../shared/world'
import { isStruck } from '../../engine/past-entries'
import { isPinned, type LogRecord } from '../../log/record'
import type { Knowledge } from '../knowledge'

export function isOnPad(note: LogRecord): boolean {
  return isPinned(note) && !isStruck(note)
}

export function padOf(knowledge: Knowledge, limit: number): Pad {
  const all = knowledge.notes().filter(isOnPad)
  const notes = all.slice(-limit).map((note) => knowledge.describe(note))
  return { notes: notes.reverse(), more: all.length - notes.length }
}
