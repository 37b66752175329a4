/** Action rolls: reads the outcome from the faces, under each of the Pressure rules. */
import { LADDER, type PressureRule, type Rung } from '../../../shared/game'
import { facesIn } from '../dice/slots'
import type { Reading, Roll, Throw } from '../types'

/** Under `cut` and `step`, a Pressure die takes effect on this face or higher. */
export const PRESSURE_THRESHOLD = 5

function rungOf(value: number): Rung {
  if (value === 8) return 'clean'
  if (value >= 6) return 'mixed'
  return value >= 2 ? 'grim' : 'disastrous'
}

export function lowerRung(rung: Rung, steps: number): Rung {
  return LADDER[LADDER.indexOf(rung) + steps] ?? 'disastrous'
}

export function readFaces(d8: number[], d6: number[], rule: PressureRule, shift = 0): Reading {
  const left = d8.map((face, index) => ({ face, index })).sort((a, b) => b.face - a.face)
  const bites = d6.filter((face) => face >= PRESSURE_THRESHOLD).length
  const struck = rule === 'cut' ? left.splice(0, bites) : []
  if (rule === 'match') {
    for (const face of d6) {
      const at = left.findIndex((die) => die.face === face)
      if (at >= 0) struck.push(...left.splice(at, 1))
    }
  }

  // Only the throw itself can be a disaster: losing dice to Pressure never makes one.
  const thrown = d8.every((face) => face === 1) ? 1 : Math.max(2, left[0]?.face ?? 0)
  const value = Math.min(8, Math.max(1, thrown + shift))
  const critical = value === 8 && left[1]?.face === 8
  const rung = critical ? 'critical' : rungOf(value)
  return {
    outcome: rule === 'step' ? lowerRung(rung, bites) : rung,
    value,
    struck: struck.map((die) => die.index),
    read: left.slice(0, critical ? 2 : 1).map((die) => die.index),
  }
}

export function throwOf({ slots }: Roll, pressure: PressureRule): Throw {
  return { d8: facesIn(slots.d8), d6: facesIn(slots.d6), pressure }
}

/** Reads a roll whose faces are all in. */
export function readRoll({ slots, deus }: Roll, rule: PressureRule): Reading {
  return readFaces(facesIn(slots.d8), facesIn(slots.d6), rule, deus?.shift)
}
