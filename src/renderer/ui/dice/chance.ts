import type { Odds } from '../../../shared/game'

/** Never rounds a chance into a certainty. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.005) return '<1%'
  if (chance >= 0.995 && chance < 1 - 1e-12) return '>99%'
  return `${Math.round(chance * 100)}%`
}

export function mixedOrBetter({ critical = 0, clean = 0, mixed = 0 }: Odds): number {
  return critical + clean + mixed
}
