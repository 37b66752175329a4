/** Group Challenges: who takes part, whose turn it is, and what a contribution adds. */
import type { CommandOf } from '../../../shared/commands'
import type { DiceCount, Rung } from '../../../shared/game'
import { refuse, type Refusal } from '../../../shared/result'
import { listOf } from '../../../shared/text/words'
import { toAcceptedRoll } from '../corrections/accepted'
import { hasBegun, sumOfDice } from '../dice/slots'
import {
  allRolls,
  anythingInTheWay,
  characterName,
  findCharacter,
  findRoll,
  rollOf,
  toolInTheWay,
  unlessRetired,
} from '../lookup'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { NO_ACTION, updateState } from '../state'
import { withChanges } from '../table/ledger'
import type { Challenge, Context, State } from '../types'
import { withoutRoll } from './open-rolls'

const HELPS = { bonus: { d8: 1, d6: 0 }, tension: false }

export const CONTRIBUTIONS: Record<Rung, { bonus: DiceCount; tension: boolean }> = {
  critical: HELPS,
  clean: HELPS,
  mixed: HELPS,
  grim: { bonus: { d8: 0, d6: 0 }, tension: true },
  disastrous: { bonus: { d8: 0, d6: 1 }, tension: true },
}

export function challengeBonus({ contributions }: Challenge): DiceCount {
  return sumOfDice(contributions.flatMap(({ bonus }) => bonus ?? []))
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
    const found = unlessRetired(findCharacter(state, id))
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

function challenge(state: State, command: CommandOf<'challenge'>, context: Context): Decision {
  const { leader, members, text = '' } = command
  const refusal = anythingInTheWay(state) ?? partyRefusal(state, leader, members)
  return refusal ?? emit({ type: 'challengeOpened', id: context.newId(), leader, members, text })
}

/** Why the open roll cannot become a Group Challenge. */
export function makeChallengeRefusal(state: State): Refusal | null {
  const roll = findRoll(state)
  if (!roll.ok) return roll
  if (state.challenge || roll.value.beneficiary) {
    return refuse('not-applicable', 'Only a plain action roll can become a Group Challenge.')
  }
  if (roll.value.hidden) {
    return refuse('secret', 'A Group Challenge is played before the table. Show this roll first.')
  }
  if (!hasBegun(roll.value.slots)) return null
  return refuse('roll-begun', 'Faces are in, and a leader rolls last. Clear them first.')
}

function makeChallenge(
  state: State,
  { members }: CommandOf<'makeChallenge'>,
  context: Context,
): Decision {
  const leader = state.rolls[0]?.character ?? ''
  const refusal = makeChallengeRefusal(state) ?? partyRefusal(state, leader, members)
  return refusal ?? emit({ type: 'rollWidened', id: context.newId(), members })
}

/** The characters who have rolled or are rolling, and so must stay members. */
export function boundMembers(state: State): string[] {
  return allRolls(state).map(({ character }) => character)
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
  const bound =
    boundMembers(state).find((id) => !members.includes(id)) ??
    state.assists
      .flatMap((assist) => [assist.character, assist.target])
      .find((id) => id !== leader && !members.includes(id))
  if (bound !== undefined) {
    const name = characterName(state, bound)
    return refuse('member-bound', `${name} is already rolling or assisting. Take that back first.`)
  }
  return changed
}

export const challengeCommands = {
  challenge: { decide: inSession(challenge), relies: 'prompt' },
  makeChallenge: { decide: inSession(makeChallenge), relies: 'activity' },
  changeChallenge: { decide: inSession(changeChallenge), relies: 'action' },
} satisfies Commands

/** For `apply`. Throws unless a Group Challenge is open. */
export function openedChallenge(state: State): Challenge {
  return state.challenge ?? impossible('no Group Challenge is open')
}

export const challengeEffects = {
  challengeOpened(state, { id, leader, members, text }) {
    if (!state.session || anythingInTheWay(state)) impossible('no Group Challenge can open now')
    return updateState(state, {
      challenge: { id, leader, members, text, contributions: [], kept: null },
    })
  },
  rollWidened(state, { id, members }) {
    const [roll] = state.rolls
    if (!roll || makeChallengeRefusal(state)) impossible('no roll can become a Group Challenge now')
    const { character, attribute, own, presses, text } = roll
    const kept = { character, attribute, own, presses }
    const challenge = { id, leader: character, members, text, contributions: [], kept }
    return updateState(state, { ...NO_ACTION, challenge })
  },
  challengeChanged(state, { leader, members, text }) {
    const open = openedChallenge(state)
    const stays = open.kept && [leader, ...members].includes(open.kept.character)
    const kept = stays ? open.kept : null
    return updateState(state, { challenge: { ...open, leader, members, text, kept } })
  },
  contributionSettled(state, event) {
    const open = openedChallenge(state)
    const challenge = {
      ...open,
      contributions: [...open.contributions, toAcceptedRoll(state, event)],
    }
    const rest = withoutRoll(state, event.character)
    return withChanges(updateState(rest, { challenge, last: event.outcome }), event.changes)
  },
  challengeCancelled(state) {
    if (!state.challenge || state.tool) impossible('no Group Challenge can be cancelled now')
    return updateState(state, NO_ACTION)
  },
} satisfies Effects
