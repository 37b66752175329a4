/** Another game's roll, as the log and the recap both say it. */
import type { ToldOutsideRoll } from './log'

/** "Wren rolls 12 against 15" */
export function outsideHeadline({ by, value, target }: ToldOutsideRoll): string {
  const who = by || 'Somebody'
  return target === null ? `${who} rolls ${value}` : `${who} rolls ${value} against ${target}`
}

/** Null if it has no target. */
export function succeeds({ target, under }: ToldOutsideRoll, value: number): boolean | null {
  return target === null ? null : under ? value <= target : value >= target
}
