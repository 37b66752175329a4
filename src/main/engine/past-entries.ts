/** Looks up earlier entries of the log. */
import { ok, refuse, type Result } from '../../shared/result'
import { EMPTY_STATE, updateState } from './state'
import type { Context, LogIndex, Overlay, Packed, PastEntry, TextOnlyEntry } from './types'

export const STRUCK = refuse('struck', 'That entry has been struck.')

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

/** A field's text after any edits. `original` is its text when the entry was made. */
export function currentText({ overlays }: PastEntry, field: string, original = ''): string {
  const edit = overlays?.findLast((each) => each.type === 'entryEdited' && each.field === field)
  return (edit?.type === 'entryEdited' ? edit.text : original).trim()
}

/** The entry's finished text, if format 3 carried it over from another file. */
export function textOnlyEntry({ event }: PastEntry): TextOnlyEntry | undefined {
  return event.type === 'entryCarried' ? event.told : undefined
}

export function packedIn({ event }: PastEntry): Packed | undefined {
  return event.type === 'entryCarried' ? event.packed : undefined
}

/**
 * Restores a carried entry to the form that it was played in; other entries are unchanged. Use it
 * only to describe entries. The rules must not settle again what happened in another file.
 */
export function unpackEntry(past: PastEntry): PastEntry {
  const packed = packedIn(past)
  if (!packed) return past
  const { id, index, time, session } = past
  const { rules, players, characters } = past.before
  const before = updateState(EMPTY_STATE, { rules, players, characters, ...packed.before })
  const texts = Object.entries(packed.texts).map(([field, text]): Overlay => ({
    type: 'entryEdited',
    of: id,
    field,
    text,
  }))
  const overlays = [...(packed.overlays ?? []), ...texts, ...(past.overlays ?? [])]
  return { id, index, time, session, before, event: packed.event, overlays }
}

export function isNote(past: PastEntry): boolean {
  return (
    (packedIn(past) ?? past).event.type === 'noteWritten' || textOnlyEntry(past)?.kind === 'note'
  )
}
