import type { EntryText, Passage } from '../../../shared/log'
import type { State } from '../../engine/state'
import { written, type LogRecord } from '../record'

/** All that a record is told from. */
export interface EntryContext {
  record: LogRecord
  /** The campaign just before the record, but with today's names. */
  at: State
  /** Another entry, such as the set-up that a roll draws on. */
  find: (id: string) => LogRecord | undefined
}

/** A headline, and whatever else there is to say. */
export type EntryContent = Pick<Passage, 'headline' | 'texts'> &
  Partial<Passage> & { parts?: Passage[] }

export function sideText(
  { record }: EntryContext,
  field: string,
  label: string,
  original = '',
): EntryText {
  return { field, label, text: written(record, field, original), main: false, closing: false }
}

export function mainText(context: EntryContext, label: string, original = ''): EntryText {
  return { ...sideText(context, 'text', label, original), main: true }
}

export function closing(text: EntryText): EntryText {
  return { ...text, closing: true }
}
