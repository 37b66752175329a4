/** Assistance: one character helps or hinders another's roll, and marks a skill for it. */
import type { CommandOf } from '../../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { reviseRoll } from '../corrections/revise'
import { assistSize, EMPTY_SLOT, hasBegun, withoutAssisterDie } from '../dice/slots'
import {
  assistFor,
  characterName,
  findCharacter,
  plays,
  rollOf,
  sameName,
  toolInTheWay,
  unlessRetired,
} from '../lookup'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { sheetEdit } from '../table/sheets'
import type { Character, Context, GameEvent, Slots, State } from '../types'
import { hasContributed, outsiderRefusal } from './challenge'
import { withRoll } from './open-rolls'
import { shiftedRefusal } from './roll'

function hasRolled(state: State, character: string): boolean {
  const roll = rollOf(state, character)
  if (roll) return hasBegun(roll.slots)
  return state.challenge !== null && hasContributed(state.challenge, character)
}

/** Assistance comes before the roll. The GM can allow it `late`, while the dice can change. */
function tooLateRefusal(state: State, target: string, late: boolean): Refusal | null {
  const roll = rollOf(state, target)
  if (late && roll) return shiftedRefusal(roll)
  if (!hasRolled(state, target)) return null
  const name = characterName(state, target)
  return refuse('roll-begun', `${name} has rolled, and Assistance is settled before the roll.`)
}

/** Why this character cannot be assisted now. */
export function targetRefusal(state: State, target: string, late = false): Refusal | null {
  const name = characterName(state, target)
  if (!state.challenge && !rollOf(state, target)) {
    return refuse('no-roll', `${name} has no open roll to assist.`)
  }
  const earlier = assistFor(state, target)
  if (earlier && (late || !hasRolled(state, target))) {
    const assister = characterName(state, earlier.character)
    const verb = earlier.hinder ? 'hindering' : 'helping'
    return refuse(
      'already-assisted',
      state.challenge
        ? `${assister} is already ${verb} ${name}, and a roll has one source.`
        : `${assister} is already ${verb}. Make it a Group Challenge?`,
    )
  }
  const outsider = state.challenge && outsiderRefusal(state, state.challenge, target)
  return outsider ?? tooLateRefusal(state, target, late)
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

/** The skill as the sheet spells it. If it is new, `learned` has the event that adds it. */
export function skillOf(
  sheet: Character,
  named: string,
): Result<{ skill: string; learned: GameEvent[] }> {
  const existing = sheet.skills.find((each) => sameName(each, named))
  if (existing) return ok({ skill: existing, learned: [] })
  const edit = sheetEdit({ ...sheet, skills: [...sheet.skills, named] })
  return edit.ok ? ok({ skill: named, learned: edit.value }) : edit
}

function assist(state: State, command: CommandOf<'assist'>): Decision {
  const { character, target, hinder = false, text = '' } = command
  const assister = toolInTheWay(state) ?? unlessRetired(findCharacter(state, character))
  if (!assister.ok) return assister
  const assisted = findCharacter(state, target)
  if (!assisted.ok) return assisted
  if (character === target) {
    return refuse('own-roll', `${assister.value.name} cannot assist their own roll.`)
  }
  const refusal = targetRefusal(state, target, command.late) ?? assisterRefusal(state, character)
  if (refusal) return refusal

  const marked = skillOf(assister.value, command.skill)
  if (!marked.ok) return marked
  const { skill, learned } = marked.value
  const late = hasRolled(state, target)
  return emit(...learned, {
    type: 'assistPromised',
    assist: { character, target, skill, hinder, text, late },
  })
}

function withdrawAssist(
  state: State,
  { target, late = false }: CommandOf<'withdrawAssist'>,
  context: Context,
): Decision {
  if (!assistFor(state, target))
    return refuse('no-assist', `Nobody is assisting ${characterName(state, target)}.`)
  const blocked = toolInTheWay(state)
  if (blocked) return blocked
  const withdrawn: GameEvent = { type: 'assistWithdrawn', target }
  if (late && state.challenge && hasContributed(state.challenge, target)) {
    const place = { of: null, character: target }
    const amended = reviseRoll(state, context.log, place, { cause: 'hand', unassisted: true })
    return amended.ok ? emit(...amended.value, withdrawn) : amended
  }
  return tooLateRefusal(state, target, late) ?? emit(withdrawn)
}

/** In a challenge, the target may have no roll open. */
function withTargetSlots(state: State, target: string, change: (old: Slots) => Slots): State {
  if (state.challenge && !rollOf(state, target)) return state
  return withRoll(state, target, ({ slots }) => ({ slots: change(slots) }))
}

export const assistCommands = {
  assist: {
    decide: inSession(assist),
    relies: 'action',
    seat: (state, { character, late }, player) => !late && plays(state, player, character),
  },
  withdrawAssist: { decide: inSession(withdrawAssist), relies: 'history' },
} satisfies Commands

export const assistEffects = {
  assistPromised(state, { assist }) {
    const size = assistSize(assist)
    const promised = updateState(state, { assists: [...state.assists, assist] })
    const addDie = (old: Slots): Slots => ({ ...old, [size]: [...old[size], EMPTY_SLOT] })
    return withTargetSlots(promised, assist.target, addDie)
  },
  assistWithdrawn(state, { target }) {
    const assist = assistFor(state, target) ?? impossible('nobody is assisting')
    const withdrawn = updateState(state, {
      assists: state.assists.filter((each) => each !== assist),
    })
    return withTargetSlots(withdrawn, target, (old) => withoutAssisterDie(old, assist))
  },
} satisfies Effects
