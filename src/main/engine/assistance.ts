import type { CommandOf } from '../../shared/commands'
import { refuse, type Refusal } from '../../shared/result'
import { hasContributed, outsiderRefusal } from './challenge'
import type { GameEvent } from './events'
import {
  assistFor,
  characterName,
  findCharacter,
  emit,
  inPlay,
  rollOf,
  sameName,
  toolInTheWay,
  type Decision,
} from './lookup'
import { sheetEdit } from './roster'
import { hasBegun } from './slots'
import type { State } from './state'

function hasRolled(state: State, character: string): boolean {
  const roll = rollOf(state, character)
  if (roll) return hasBegun(roll.slots)
  return state.challenge !== null && hasContributed(state.challenge, character)
}

function tooLate(state: State, target: string): Refusal | null {
  if (!hasRolled(state, target)) return null
  const name = characterName(state, target)
  return refuse('roll-begun', `${name} has rolled, and Assistance is settled before the roll.`)
}

/** Why this character cannot be assisted now. */
export function targetRefusal(state: State, target: string): Refusal | null {
  const name = characterName(state, target)
  if (!state.challenge && !rollOf(state, target)) {
    return refuse('no-roll', `${name} has no open roll to assist.`)
  }
  const earlier = assistFor(state, target)
  if (earlier && !hasRolled(state, target)) {
    const who = `${characterName(state, earlier.character)} is already`
    const doing = earlier.hinder ? 'hindering' : 'helping'
    const next = state.challenge
      ? ` ${name}, and a roll has one source.`
      : '. Make it a Group Challenge?'
    return refuse('already-assisted', `${who} ${doing}${next}`)
  }
  return (
    (state.challenge && outsiderRefusal(state, state.challenge, target)) ?? tooLate(state, target)
  )
}

/** Why this character cannot assist now. Only a challenge sets such limits. */
export function assisterRefusal(state: State, character: string): Refusal | null {
  if (!state.challenge) return null
  const name = characterName(state, character)
  if (hasRolled(state, character)) {
    return refuse('assister-rolled', `${name} has rolled, so they can no longer assist.`)
  }
  if (state.assists.some((each) => each.character === character)) {
    return refuse(
      'already-assisting',
      `${name} can assist only one other character in a challenge.`,
    )
  }
  return outsiderRefusal(state, state.challenge, character)
}

export function assist(state: State, command: CommandOf<'assist'>): Decision {
  const { character, target, hinder = false, text = '' } = command
  const assister = toolInTheWay(state) ?? inPlay(findCharacter(state, character))
  if (!assister.ok) return assister
  const assisted = findCharacter(state, target)
  if (!assisted.ok) return assisted
  if (character === target) {
    return refuse('own-roll', `${assister.value.name} cannot assist their own roll.`)
  }
  const refusal = targetRefusal(state, target) ?? assisterRefusal(state, character)
  if (refusal) return refusal

  const { skills } = assister.value
  const known = skills.find((each) => sameName(each, command.skill))
  const skill = known ?? command.skill
  const promised: GameEvent = {
    type: 'assistPromised',
    assist: { character, target, skill, hinder, text },
  }
  if (known) return emit(promised)
  const learned = sheetEdit({ ...assister.value, skills: [...skills, skill] })
  return learned.ok ? emit(...learned.value, promised) : learned
}

export function withdrawAssist(state: State, { target }: CommandOf<'withdrawAssist'>): Decision {
  if (!assistFor(state, target)) {
    return refuse('no-assist', `Nobody is assisting ${characterName(state, target)}.`)
  }
  return toolInTheWay(state) ?? tooLate(state, target) ?? emit({ type: 'assistWithdrawn', target })
}
