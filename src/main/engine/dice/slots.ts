/** A roll has a slot for each of its dice, which holds the face once it is entered. */
import { LIMITS, SIDES, SIZES, type DiceCount, type Size } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { NO_FACES } from '../../../shared/dice/typed-faces'
import { counted } from '../../../shared/text/words'
import type { Assist, Face, Open, Slot, Slots } from '../types'

export const EMPTY_SLOT: Slot = { now: null, was: [], throw: 0 }
export const NO_DICE: Slots = { d8: [], d6: [] }

export function emptySlots({ d8, d6 }: DiceCount): Slots {
  return { d8: Array<Slot>(d8).fill(EMPTY_SLOT), d6: Array<Slot>(d6).fill(EMPTY_SLOT) }
}

export function countOf(slots: Slots): DiceCount {
  return { d8: slots.d8.length, d6: slots.d6.length }
}

export function sumOfDice(counts: DiceCount[]): DiceCount {
  return counts.reduce((sum, { d8, d6 }) => ({ d8: sum.d8 + d8, d6: sum.d6 + d6 }), {
    d8: 0,
    d6: 0,
  })
}

export function emptyIndexes(slots: Slots, size: Size): number[] {
  return slots[size].map((_, index) => index).filter((index) => !slots[size][index]?.now)
}

/** The faces still missing, or null if none is. */
export function missingDice(slots: Slots): DiceCount | null {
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

export function missingFacesRefusal(slots: Slots): Refusal | null {
  const left = missingDice(slots)
  if (!left) return null
  const count = left.d8 + left.d6
  const untouched = count === slots.d8.length + slots.d6.length
  const some = `${counted(count, 'face is', 'faces are')} still missing.`
  return refuse('faces-missing', untouched ? NO_FACES : some)
}

/** The size of the assister's die. It is always the last slot of that size. */
export function assistSize(assist: Assist): Size {
  return assist.hinder ? 'd6' : 'd8'
}

export function withoutAssisterDie(slots: Slots, assist: Assist): Slots {
  const size = assistSize(assist)
  return { ...slots, [size]: slots[size].slice(0, -1) }
}

export function faceRefusal(size: Size, face: number): Refusal | null {
  return face >= 1 && face <= SIDES[size] ? null : refuse('bad-face', `A ${size} has no ${face}.`)
}

/** Events store a die's earlier faces, so only the first and the latest few are kept. */
export function addEarlierFace(was: Face[], face: Face): Face[] {
  const all = [...was, face]
  return all.toSpliced(1, Math.max(0, all.length - LIMITS.earlierFaces))
}

export function withTypedFace(slot: Slot, face: number, by?: string): Slot {
  if (slot.now?.face === face) return slot
  const was = slot.now ? addEarlierFace(slot.was, slot.now) : slot.was
  return { ...slot, now: { face, source: 'typed', ...(by && { by }) }, was }
}

/** Replaces all the faces of each given size. Returns `old` itself if nothing changes. */
export function withFaces(
  old: Slots,
  faces: Partial<Record<Size, number[]>>,
  assist: Assist | null = null,
): Result<Slots> {
  let slots = old
  for (const size of SIZES) {
    const given = faces[size]
    if (!given || given.join() === facesIn(old[size]).join()) continue
    const refusal = given.map((face) => faceRefusal(size, face)).find((each) => each !== null)
    if (refusal) return refusal
    const assisters = assist && assistSize(assist) === size ? 1 : 0
    const own = old[size].slice(0, old[size].length - assisters)
    const slotAt = (at: number): Slot | undefined =>
      at < given.length - assisters ? own[at] : old[size].at(-1)
    slots = {
      ...slots,
      [size]: given.map((face, at) => withTypedFace(slotAt(at) ?? EMPTY_SLOT, face)),
    }
  }
  return ok(slots)
}

/** The ids of the thrown dice that the open tool and rolls use, corrected ones included. */
export function diceHeldBy({ tool, rolls, challenge }: Omit<Open, 'assists'>): string[] {
  const held: string[] = []
  if (tool) addDice(held, tool.slots)
  for (const { slots } of rolls) addDice(held, slots)
  for (const { roll } of challenge?.contributions ?? []) addDice(held, roll.slots)
  return held
}

function addDice(held: string[], slots: Slots): void {
  for (const size of SIZES) {
    for (const { now, was } of slots[size]) {
      if (now?.from) held.push(now.from)
      for (const { from } of was) if (from) held.push(from)
    }
  }
}
