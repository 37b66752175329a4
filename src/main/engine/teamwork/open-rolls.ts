/** For `apply`: changing the rolls that are open. */
import { rollOf } from '../lookup'
import { impossible } from '../rule'
import { NO_ACTION, updateState } from '../state'
import type { Roll, RollTerms, State } from '../types'

function openedRoll(state: State, character: string): Roll {
  return rollOf(state, character) ?? impossible('that roll is not open')
}

/** The fields are listed for speed: see `updateState`. */
export function makeRoll(
  { character, attribute, own, setUps, presses, beneficiary, text }: RollTerms,
  { id, slots, deus, ruling }: Omit<Roll, keyof RollTerms>,
): Roll {
  return { id, character, attribute, own, setUps, presses, beneficiary, text, slots, deus, ruling }
}

function copyOf(roll: Roll, hidden = roll.hidden ?? false): Roll {
  const copy = makeRoll(roll, roll)
  return hidden ? { ...copy, hidden } : copy
}

export function withRollHidden(state: State, character: string, hidden: boolean): State {
  if (state.challenge) impossible('a roll is hidden in a Group Challenge')
  return updateState(state, { rolls: [copyOf(openedRoll(state, character), hidden)] })
}

export function withRoll(
  state: State,
  character: string,
  change: (roll: Roll) => Partial<Roll>,
): State {
  const roll = openedRoll(state, character)
  const rolls = state.rolls.map((each) =>
    each === roll ? Object.assign(copyOf(roll), change(roll)) : each,
  )
  return updateState(state, { rolls })
}

export function withoutRoll(state: State, character: string): State {
  const roll = openedRoll(state, character)
  if (state.tool) impossible('a roll ends under an open tool')
  if (!state.challenge) return updateState(state, NO_ACTION)
  return updateState(state, { rolls: state.rolls.filter((each) => each !== roll) })
}
