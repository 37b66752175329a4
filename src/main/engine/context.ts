/** Asking the log about earlier entries. */
import { ok, refuse, type Result } from '../../shared/result'
import type { CarriedEntry, Context, LogIndex, PastEntry } from './types'

/** The id for a new entry: the one asked for, if it is free. */
export function newEntryId(context: Context, wanted?: string): Result<string> {
  if (wanted === undefined) return ok(context.newId())
  if (!context.log.entry(wanted)) return ok(wanted)
  return refuse('id-taken', `The log already has an entry with the id “${wanted}”.`)
}

export function findEntry(log: LogIndex, id: string): Result<PastEntry> {
  const past = log.entry(id)
  return past ? ok(past) : refuse('unknown-entry', `The log has no entry with the id “${id}”.`)
}

export function isStruck({ overlays }: PastEntry): boolean {
  return overlays?.some(({ type }) => type === 'entryStruck') ?? false
}

/** The text of a field today, given what it was when the entry was made. */
export function written({ overlays }: PastEntry, field: string, original = ''): string {
  const edit = overlays?.findLast((each) => each.type === 'entryEdited' && each.field === field)
  return (edit?.type === 'entryEdited' ? edit.text : original).trim()
}

/** Its words, if it came from another file's log. */
export function carriedEntry({ event }: PastEntry): CarriedEntry | undefined {
  return event.type === 'entryCarried' ? event.told : undefined
}

export function isNote(past: PastEntry): boolean {
  return past.event.type === 'noteWritten' || carriedEntry(past)?.kind === 'note'
}
