import type { EntryText, Passage } from '../../../shared/log'
import type { State } from '../../engine/state'
import { written, type Moment } from '../moment'

/** All that a moment is told from. */
export interface Telling {
  moment: Moment
  /** The campaign just before the moment, but with today's names. */
  at: State
  /** Another entry, such as the set-up that a roll draws on. */
  find: (id: string) => Moment | undefined
}

/** A headline, and whatever else there is to say. */
export type Told = Pick<Passage, 'headline' | 'texts'> & Partial<Passage> & { parts?: Passage[] }

export function sideText(
  { moment }: Telling,
  field: string,
  label: string,
  original = '',
): EntryText {
  return { field, label, text: written(moment, field, original), main: false, closing: false }
}

export function mainText(telling: Telling, label: string, original = ''): EntryText {
  return { ...sideText(telling, 'text', label, original), main: true }
}

export function closing(text: EntryText): EntryText {
  return { ...text, closing: true }
}
