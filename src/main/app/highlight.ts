/** Which roll takes the next faces, typed or thrown. */
import { isDeepStrictEqual } from 'node:util'
import { hasContributed } from '../engine/challenge'
import { rollOf } from '../engine/lookup'
import { missing } from '../engine/slots'
import type { Roll, State, Tool } from '../engine/state'

/** The characters whose turn it can be: a challenge's members, then its leader, or one roller. */
export function rowsOf({ challenge, rolls }: State): string[] {
  if (!challenge) return rolls.map(({ character }) => character)
  const awaited = challenge.members.filter((member) => !hasContributed(challenge, member))
  return awaited.length > 0 ? awaited : [challenge.leader]
}

function isThrown(state: State, character: string): boolean {
  const roll = rollOf(state, character)
  return roll !== undefined && !missing(roll.slots)
}

/** The highlight stays put until its row is thrown or gone, and then finds the next one to fill. */
export function afterPlay(before: State, after: State, highlight: string | null): string | null {
  const rows = rowsOf(after)
  const at = rows.indexOf(highlight ?? '')
  const row = rows[at]
  if (row !== undefined && (isThrown(before, row) || !isThrown(after, row))) return row
  const inTurn = [...rows.slice(at + 1), ...rows.slice(0, at + 1)]
  return inTurn.find((each) => !isThrown(after, each)) ?? row ?? rows[0] ?? null
}

/** An undo takes the GM back to the row that it changed. */
export function afterUndo(before: State, after: State, highlight: string | null): string | null {
  const changed = (row: string): boolean =>
    !isDeepStrictEqual(rollOf(before, row), rollOf(after, row))
  return rowsOf(after).find(changed) ?? afterPlay(before, after, highlight)
}

/** What the highlight stands for. A tool covers the rolls beneath it. */
export function highlighted(
  state: State,
  highlight: string | null,
): Exclude<Tool, { kind: 'invite' }> | Roll | null {
  if (state.tool) return state.tool.kind === 'invite' ? null : state.tool
  return rollOf(state, highlight ?? '') ?? null
}
