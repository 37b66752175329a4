/** Where an open roll or tool stands: what it waits for, its odds, its outcome and its cost. */
import type { DiceCount, Odds, Outcome } from '../../shared/game'
import { deusChance, deusCost, deusOutcome } from './deus'
import { inviteCost, inviteOutcome } from './invite'
import { isTool, type Playing } from './lookup'
import { chanceOfASix, rollOdds } from './odds'
import { proposalCost, proposalOutcome } from './proposal'
import { countOf, missing } from './slots'
import type { Change, Roll, Tool } from './state'
import { rollCost, rollPledges, currentRuling } from './verdict'

export interface Review {
  waiting: DiceCount | null
  odds: Odds | null
  outcome: Outcome | null
  cost: Change[]
}

function reviewRoll(state: Playing, roll: Roll): Review {
  const { pressure } = state.rules
  const waiting = missing(roll.slots)
  if (waiting) {
    const odds = rollOdds(countOf(roll.slots), pressure)
    return { waiting, odds, outcome: null, cost: rollPledges(state, roll) }
  }
  const { outcome, consequence } = currentRuling(state, roll)
  return { waiting, odds: null, outcome, cost: rollCost(state, roll, outcome, '', consequence) }
}

export function review(state: Playing, thing: Tool | Roll): Review {
  if (!isTool(thing)) return reviewRoll(state, thing)
  if (thing.kind === 'invite') {
    const outcome = thing.answer && inviteOutcome(thing)
    return { waiting: null, odds: null, outcome, cost: inviteCost(state, thing) }
  }
  const waiting = missing(thing.slots)
  if (thing.kind === 'proposal') {
    const passed = chanceOfASix(thing.slots.d6.length)
    return {
      waiting,
      odds: waiting && { passed, amended: 1 - passed },
      outcome: thing.givers && !waiting ? proposalOutcome(thing) : null,
      cost: proposalCost(state, thing),
    }
  }
  const intervention = waiting && deusChance(state, thing, thing.count)
  return {
    waiting,
    odds: intervention === null ? null : { intervention, fire: 1 - intervention },
    outcome: waiting ? null : deusOutcome(state, thing),
    cost: deusCost(state, thing),
  }
}
