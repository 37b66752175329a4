/** Pressure dice that the GM adds for a reason, and the Tension that may pay for them. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import { refuse } from '../../../shared/result'
import { findRoll } from '../lookup'
import { emit, inSession, type Commands, type Decision, type Effects } from '../rule'
import type { Press, Roll, State } from '../types'
import { withRoll } from './open-rolls'
import { resizeSlots } from './roll'

/** How many of these Pressure dice cost a Tension Token. */
export function countBought(presses: Press[]): number {
  return presses.filter(({ tension }) => tension).length
}

/** The Tension Tokens that are not reserved by an open roll. A thread reserves none. */
export function freeTension({ tension, rolls, challenge }: State): number {
  const presses = [...rolls.flatMap((roll) => roll.presses), ...(challenge?.kept?.presses ?? [])]
  return Math.max(0, tension - countBought(presses))
}

function setPresses(state: State, roll: Roll, presses: Press[]): Decision {
  const slots = resizeSlots(state, roll, { ...roll, presses })
  if (!slots.ok) return slots
  return emit({ type: 'pressureSet', character: roll.character, presses, slots: slots.value })
}

function press(state: State, command: CommandOf<'press'>): Decision {
  const { text = '', tension = false } = command
  const roll = findRoll(state, command.character)
  if (!roll.ok) return roll
  const { presses } = roll.value
  if (presses.length >= LIMITS.dice) {
    return refuse('too-many', `A roll takes ${LIMITS.dice} such Pressure dice at most.`)
  }
  if (tension && freeTension(state) === 0) {
    const why = state.tension === 0 ? 'The GM has no Tension Token' : 'Every token is pledged'
    return refuse('tension-short', `${why}. A Pressure die can also be added for nothing.`)
  }
  return setPresses(state, roll.value, [...presses, { text, tension }])
}

function withdrawPress(state: State, command: CommandOf<'withdrawPress'>): Decision {
  const roll = findRoll(state, command.character)
  if (!roll.ok) return roll
  const { presses } = roll.value
  const { index = presses.length - 1 } = command
  if (!presses[index]) return refuse('no-such-die', 'This roll has no such Pressure die.')
  return setPresses(state, roll.value, presses.toSpliced(index, 1))
}

export const pressureCommands = {
  press: { decide: inSession(press), relies: 'stage' },
  withdrawPress: { decide: inSession(withdrawPress), relies: 'activity' },
} satisfies Commands

export const pressureEffects = {
  pressureSet: (state, { character, presses, slots }) =>
    withRoll(state, character, () => ({ presses, slots })),
} satisfies Effects
