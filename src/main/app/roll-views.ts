/** Open d8 rolls and the Group Challenge, as a window shows them. */
import type { DiceCount } from '../../shared/game'
import type { AssistView, ChallengeView, RollView } from '../../shared/view'
import { rollDice } from '../../shared/words'
import { assisterRefusal, targetRefusal } from '../engine/assistance'
import { challengeBonus, CONTRIBUTIONS } from '../engine/challenge'
import { assistFor, characterName, type Playing } from '../engine/lookup'
import { rollOdds } from '../engine/odds'
import { readRoll } from '../engine/reading'
import { review } from '../engine/review'
import { countOf } from '../engine/slots'
import type { Assist, Challenge, Change, Roll, State } from '../engine/state'
import { isContribution, currentRuling } from '../engine/verdict'
import { tellChanges } from '../log/changes'
import { shownDice } from '../log/dice'

function assistView({ character, target, skill, hinder }: Assist): AssistView {
  return { character, target, skill, hinder }
}

function withBonus(state: State, bonus: DiceCount | null, changes: Change[]): string[] {
  const told = tellChanges(state, changes)
  if (!bonus || !state.challenge || bonus.d8 + bonus.d6 === 0) return told
  return [`+${rollDice(bonus)} for ${characterName(state, state.challenge.leader)}`, ...told]
}

function purposeOf(state: State, roll: Roll): RollView['purpose'] {
  if (state.challenge) return isContribution(state, roll) ? 'contribution' : 'lead'
  return roll.beneficiary ? 'setUp' : 'action'
}

function ifAssisted(state: State, roll: Roll): RollView['ifAssisted'] {
  if (targetRefusal(state, roll.character)) return null
  const { d8, d6 } = countOf(roll.slots)
  const { pressure } = state.rules
  return {
    help: rollOdds({ d8: d8 + 1, d6 }, pressure),
    hinder: rollOdds({ d8, d6: d6 + 1 }, pressure),
  }
}

export function rollView(state: Playing, roll: Roll): RollView {
  const { character, attribute, text, beneficiary, own, setUps } = roll
  const { waiting, odds, outcome, cost } = review(state, roll)
  const assist = assistFor(state, character)
  const reading = waiting ? null : readRoll(roll, state.rules.pressure)
  const ruling = reading && currentRuling(state, roll)
  const bonus = ruling && isContribution(state, roll) ? CONTRIBUTIONS[ruling.outcome].bonus : null
  return {
    character,
    purpose: purposeOf(state, roll),
    attribute,
    text,
    beneficiary,
    own,
    setUps,
    assist: assist && assistView(assist),
    dice: shownDice(state, roll.slots, { assist, reading }),
    waiting,
    odds,
    ifAssisted: ifAssisted(state, roll),
    outcome,
    read: reading && { value: reading.value, outcome: reading.outcome },
    shift: roll.deus?.shift ?? null,
    cost: withBonus(state, bonus, cost),
    consequence: ruling && beneficiary ? ruling.consequence : null,
  }
}

export function challengeView(state: State, challenge: Challenge): ChallengeView {
  const { leader, members, text } = challenge
  const party = [...members, leader]
  return {
    leader,
    members,
    text,
    assists: state.assists.map(assistView),
    assisters: party.filter((id) => !assisterRefusal(state, id)),
    assistable: party.filter((id) => !targetRefusal(state, id)),
    contributions: challenge.contributions.map(
      ({ roll, assist, reading, outcome, bonus, changes }) => ({
        character: roll.character,
        attribute: roll.attribute,
        dice: shownDice(state, roll.slots, { assist, reading }),
        outcome,
        cost: withBonus(state, bonus, changes),
      }),
    ),
    bonus: challengeBonus(challenge),
  }
}
