/** Group Challenges: who takes part, whose turn it is, and what a contribution adds. */
import type { CommandOf } from '../../shared/commands'
import type { DiceCount, Rung } from '../../shared/game'
import { refuse, type Refusal } from '../../shared/result'
import { listOf } from '../../shared/words'
import {
  anythingInTheWay,
  characterName,
  findCharacter,
  emit,
  inPlay,
  rollOf,
  toolInTheWay,
  type Decision,
} from './lookup'
import type { Challenge, State } from './state'

const HELPS = { bonus: { d8: 1, d6: 0 }, tension: false }

export const CONTRIBUTIONS: Record<Rung, { bonus: DiceCount; tension: boolean }> = {
  critical: HELPS,
  clean: HELPS,
  mixed: HELPS,
  grim: { bonus: { d8: 0, d6: 0 }, tension: true },
  disastrous: { bonus: { d8: 0, d6: 1 }, tension: true },
}

export function challengeBonus({ contributions }: Challenge): DiceCount {
  return contributions.reduce(
    (sum, { bonus }) => ({ d8: sum.d8 + bonus.d8, d6: sum.d6 + bonus.d6 }),
    { d8: 0, d6: 0 },
  )
}

export function hasContributed({ contributions }: Challenge, character: string): boolean {
  return contributions.some(({ roll }) => roll.character === character)
}

export function outsiderRefusal(state: State, open: Challenge, character: string): Refusal | null {
  if (open.leader === character || open.members.includes(character)) return null
  return refuse('outsider', `${characterName(state, character)} is not in this Group Challenge.`)
}

/** Why this character cannot begin their roll in the challenge now. */
export function turnRefusal(state: State, open: Challenge, character: string): Refusal | null {
  const name = characterName(state, character)
  if (rollOf(state, character)) return refuse('roll-open', `${name}’s roll is already open.`)
  if (hasContributed(open, character)) return refuse('contributed', `${name} has contributed.`)
  const awaited = open.members.filter((member) => !hasContributed(open, member))
  if (character === open.leader && awaited.length > 0) {
    const names = listOf(awaited.map((member) => characterName(state, member)))
    return refuse('leader-last', `The leader rolls last: ${names} must contribute first.`)
  }
  return outsiderRefusal(state, open, character)
}

function partyRefusal(state: State, leader: string, members: string[]): Refusal | null {
  const party = [leader, ...members]
  for (const [at, id] of party.entries()) {
    const found = inPlay(findCharacter(state, id))
    if (!found.ok) return found
    if (party.indexOf(id) < at) {
      return refuse('listed-twice', `${found.value.name} is in the challenge twice.`)
    }
  }
  if (members.length >= 2) return null
  return refuse(
    'too-few',
    'A Group Challenge takes three or more characters. For two, use Assistance.',
  )
}

export function challenge(state: State, command: CommandOf<'challenge'>): Decision {
  const { leader, members, text = '' } = command
  const refusal = anythingInTheWay(state) ?? partyRefusal(state, leader, members)
  return refusal ?? emit({ type: 'challengeOpened', leader, members, text })
}

export function changeChallenge(state: State, command: CommandOf<'changeChallenge'>): Decision {
  const open = state.challenge
  if (!open) return refuse('no-challenge', 'No Group Challenge is open.')
  const { leader = open.leader, text = open.text } = command
  // With no list given, a member who takes the lead changes places with the old leader.
  const members = command.members ?? open.members.map((id) => (id === leader ? open.leader : id))
  const refusal = toolInTheWay(state) ?? partyRefusal(state, leader, members)
  if (refusal) return refusal
  const changed = emit({ type: 'challengeChanged', leader, members, text })
  const same =
    members.length === open.members.length && members.every((id) => open.members.includes(id))
  if (same && leader === open.leader) return changed
  if (rollOf(state, open.leader)) {
    return refuse('roll-open', 'The leader’s roll is open. Cancel it to change who takes part.')
  }
  const rolled = [...state.rolls, ...open.contributions.map(({ roll }) => roll)]
  const bound =
    rolled.map((roll) => roll.character).find((id) => !members.includes(id)) ??
    state.assists
      .flatMap((assist) => [assist.character, assist.target])
      .find((id) => id !== leader && !members.includes(id))
  if (bound !== undefined) {
    const name = characterName(state, bound)
    return refuse('member-bound', `${name} is already rolling or assisting. Take that back first.`)
  }
  return changed
}
