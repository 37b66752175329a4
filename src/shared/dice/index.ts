import { SOURCE_NAMES, type Sides, type Size, type Source } from '../game'

/** One die of a roll, as the screens and the exports show it. */
export interface ShownDie {
  sides: Sides
  /** Its place among the roll's dice of this size, from 0. */
  index: number
  /** Null until it is thrown. */
  face: number | null
  source: Source | null
  /** The name of the player who typed it on their phone, or had the app roll it. */
  by: string | null
  /** Faces that it showed before the GM corrected it, oldest first. */
  was: { face: number; source: Source }[]
  /** True for a d6 in a d8 roll, and false for the d6s of a Proposal or a Deus Ex Machina. */
  pressure: boolean
  /** The name of the assister who threw it. */
  assister: string | null
  /** Removed by Pressure. */
  struck: boolean
  /** The outcome is read from this die. */
  read: boolean
}

/** Faces by size. Null is a die whose face is not known. */
export type FaceLists = Record<Size, (number | null)[]>

/** Such as "read by the tray", "typed by Ana" or "rolled by the app for Ana". */
export function enteredHow({ source, by }: Pick<ShownDie, 'source' | 'by'>): string | null {
  if (!source || !by) return source && SOURCE_NAMES[source]
  return `${SOURCE_NAMES[source]} ${source === 'app' ? 'for' : 'by'} ${by}`
}

export function dieName({ pressure, sides }: ShownDie): string {
  return pressure ? 'Pressure die' : `d${sides}`
}
