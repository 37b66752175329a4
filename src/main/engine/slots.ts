/** The places of a roll's dice, and the faces in them. */
import { SIZES, type DiceCount, type Size } from '../../shared/game'
import { refuse, type Refusal } from '../../shared/result'
import { NO_FACES } from '../../shared/typed-faces'
import { counted } from '../../shared/words'
import type { Slot, Slots } from './state'

export const EMPTY_SLOT: Slot = { now: null, was: [], throw: 0 }

export function emptySlots({ d8, d6 }: DiceCount): Slots {
  return { d8: Array<Slot>(d8).fill(EMPTY_SLOT), d6: Array<Slot>(d6).fill(EMPTY_SLOT) }
}

export function countOf(slots: Slots): DiceCount {
  return { d8: slots.d8.length, d6: slots.d6.length }
}

export function emptyIndexes(slots: Slots, size: Size): number[] {
  return slots[size].map((_, index) => index).filter((index) => !slots[size][index]?.now)
}

/** The faces still missing, or null if none is. */
export function missing(slots: Slots): DiceCount | null {
  const d8 = emptyIndexes(slots, 'd8').length
  const d6 = emptyIndexes(slots, 'd6').length
  return d8 + d6 === 0 ? null : { d8, d6 }
}

export function facesIn(slots: Slot[]): number[] {
  return slots.map((slot) => slot.now?.face).filter((face) => face !== undefined)
}

export function hasBegun(slots: Slots): boolean {
  return SIZES.some((size) => slots[size].some((slot) => slot.now))
}

export function lastThrow(slots: Slots): number {
  let last = 0
  for (const size of SIZES) for (const slot of slots[size]) last = Math.max(last, slot.throw)
  return last
}

export function withSlot(slots: Slots, size: Size, index: number, slot: Slot): Slots {
  return { ...slots, [size]: slots[size].with(index, slot) }
}

export function stillWaiting(slots: Slots): Refusal | null {
  const left = missing(slots)
  if (!left) return null
  const count = left.d8 + left.d6
  const untouched = count === slots.d8.length + slots.d6.length
  const some = `${counted(count, 'face is', 'faces are')} still missing.`
  return refuse('faces-missing', untouched ? NO_FACES : some)
}
