/** Accepting a d8 roll: its outcome, and everything that is paid then. */
import type { CommandOf } from '../../shared/commands'
import { LADDER, type Consequence, type Rung } from '../../shared/game'
import { refuse } from '../../shared/result'
import { CONTRIBUTIONS } from './challenge'
import type { Context } from './context'
import { assistFor, happens, type Decision } from './lookup'
import { readRoll } from './reading'
import { DEFAULT_CONSEQUENCES, setUpYield } from './set-up'
import { stillWaiting } from './slots'
import type { Change, Roll, State } from './state'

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
  consequence: Consequence = DEFAULT_CONSEQUENCES[outcome],
): Change[] {
  const changes = [...rollPledges(state, roll), ...setUpYield(roll, outcome, consequence, entry)]
  const tense = isContribution(state, roll) && CONTRIBUTIONS[outcome].tension
  return tense ? [...changes, { kind: 'tension', delta: 1 }] : changes
}

export function acceptRoll(
  state: State,
  roll: Roll,
  command: CommandOf<'accept'>,
  context: Context,
): Decision {
  const waiting = stillWaiting(roll.slots)
  if (waiting) return waiting
  const reading = readRoll(roll, state.rules.pressure)
  const outcome = LADDER.find((rung) => rung === (command.outcome ?? reading.outcome))
  if (!outcome)
    return refuse('not-applicable', `A d8 roll’s outcome is one of ${LADDER.join(', ')}.`)
  if (command.consequence && !roll.beneficiary) {
    return refuse('not-applicable', 'Only a set-up takes a “consequence”.')
  }

  const entry = context.newId()
  const consequence = command.consequence ?? DEFAULT_CONSEQUENCES[outcome]
  const verdict = {
    character: roll.character,
    reading,
    outcome,
    narration: command.text ?? '',
    changes: rollCost(state, roll, outcome, entry, consequence),
  }
  if (isContribution(state, roll)) {
    return happens({ type: 'contributionSettled', ...verdict, bonus: CONTRIBUTIONS[outcome].bonus })
  }
  return happens({
    type: 'rollSettled',
    entry,
    ...verdict,
    consequence: roll.beneficiary ? consequence : null,
  })
}
