/** Accepting a d8 roll: its outcome, and everything that is paid then. */
import type { CommandOf } from '../../shared/commands'
import { LADDER, type Consequence, type Rung } from '../../shared/game'
import { ok, refuse, type Result } from '../../shared/result'
import { CONTRIBUTIONS } from './challenge'
import type { Context } from './context'
import { assistFor, emit, type Decision } from './lookup'
import { readRoll } from './reading'
import { DEFAULT_CONSEQUENCES, setUpYield } from './set-up'
import { stillWaiting } from './slots'
import type { Change, Roll, RollRuling, State } from './state'

export type Overruling = Pick<CommandOf<'overrule'>, 'outcome' | 'consequence'>

export const NO_CONSEQUENCE = refuse('not-applicable', 'Only a set-up takes a “consequence”.')

export function isContribution({ challenge }: State, roll: Roll): boolean {
  return challenge !== null && challenge.leader !== roll.character
}

/** What the roll costs whatever its outcome: the assister's mark, and the set-ups that it uses. */
export function rollPledges(state: State, roll: Roll): Change[] {
  const assist = assistFor(state, roll.character)
  const used = state.setUps.filter(({ id }) => roll.setUps.includes(id))
  const changes = used.map((setUp): Change => ({ kind: 'setUpGone', setUp }))
  if (!assist) return changes
  return [{ kind: 'mark', character: assist.character, skill: assist.skill, delta: 1 }, ...changes]
}

export function rollCost(
  state: State,
  roll: Roll,
  outcome: Rung,
  entry: string,
  consequence: Consequence,
): Change[] {
  const changes = [...rollPledges(state, roll), ...setUpYield(roll, outcome, consequence, entry)]
  const tense = isContribution(state, roll) && CONTRIBUTIONS[outcome].tension
  return tense ? [...changes, { kind: 'tension', delta: 1 }] : changes
}

function byTheDice(read: Rung, outcome = read): RollRuling {
  return { read, outcome, consequence: DEFAULT_CONSEQUENCES[outcome] }
}

/** What a roll whose faces are all in comes to: the GM's ruling if it holds, or else the dice. */
export function currentRuling(state: State, roll: Roll): RollRuling {
  const read = readRoll(roll, state.rules.pressure).outcome
  return roll.ruling?.read === read ? roll.ruling : byTheDice(read)
}

function ruled(state: State, roll: Roll, asked: Overruling): Result<RollRuling> {
  const waiting = stillWaiting(roll.slots)
  if (waiting) return waiting
  const before = currentRuling(state, roll)
  const outcome = LADDER.find((rung) => rung === (asked.outcome ?? before.outcome))
  if (!outcome)
    return refuse('not-applicable', `A d8 roll’s outcome is one of ${LADDER.join(', ')}.`)
  if (asked.consequence && !roll.beneficiary) return NO_CONSEQUENCE
  const after = outcome === before.outcome ? before : byTheDice(before.read, outcome)
  return ok({ ...after, consequence: asked.consequence ?? after.consequence })
}

export function overruleRoll(state: State, roll: Roll, asked: Overruling): Decision {
  const ruling = ruled(state, roll, asked)
  if (!ruling.ok) return ruling
  return emit({ type: 'rollRuled', character: roll.character, ruling: ruling.value })
}

export function acceptRoll(
  state: State,
  roll: Roll,
  command: CommandOf<'accept'>,
  context: Context,
): Decision {
  const ruling = ruled(state, roll, command)
  if (!ruling.ok) return ruling
  const { outcome, consequence } = ruling.value
  const entry = context.newId()
  const verdict = {
    character: roll.character,
    reading: readRoll(roll, state.rules.pressure),
    outcome,
    narration: command.text ?? '',
    changes: rollCost(state, roll, outcome, entry, consequence),
  }
  if (isContribution(state, roll)) {
    return emit({ type: 'contributionSettled', ...verdict, bonus: CONTRIBUTIONS[outcome].bonus })
  }
  return emit({
    type: 'rollSettled',
    entry,
    ...verdict,
    consequence: roll.beneficiary ? consequence : null,
  })
}
