/** Accepting a d8 roll: its outcome, and everything that is paid then. */
import type { CommandOf } from '../../../shared/commands'
import { LADDER, type Consequence, type Rung } from '../../../shared/game'
import { ok, refuse, type Result } from '../../../shared/result'
import { rollOdds } from '../dice/odds'
import { countOf, missingDice, missingFacesRefusal } from '../dice/slots'
import { assistFor, joinedSetUps } from '../lookup'
import type { Review } from '../narrative/tool'
import { newEntryId } from '../past-entries'
import { emit, type Decision, type Effects } from '../rule'
import { NO_ACTION, updateState } from '../state'
import { tensionChange, withChanges } from '../table/ledger'
import { confirmRating } from '../table/sheets'
import type { Change, Context, Overruling, Roll, RollRuling, State } from '../types'
import { CONTRIBUTIONS } from './challenge'
import { withoutRoll, withRoll } from './open-rolls'
import { readRoll } from './outcome'
import { countBought } from './pressure'
import { DEFAULT_CONSEQUENCES, heldDice } from './set-up'

export const NO_CONSEQUENCE = refuse('not-applicable', 'Only a set-up takes a “consequence”.')

export function isContribution({ challenge }: State, roll: Roll): boolean {
  return challenge !== null && challenge.leader !== roll.character
}

/** What the roll costs whatever its outcome: a mark, the set-ups that it uses, Pressure bought. */
function fixedCosts(state: State, roll: Roll): Change[] {
  const assist = assistFor(state, roll.character)
  const changes = [
    ...joinedSetUps(state, roll).map((setUp): Change => ({ kind: 'setUpGone', setUp })),
    ...tensionChange(state, -countBought(roll.presses)),
  ]
  if (!assist) return changes
  return [{ kind: 'mark', character: assist.character, skill: assist.skill, delta: 1 }, ...changes]
}

/** The Tension that an outcome gives. `consequence` is null unless the roll is a set-up. */
export function tensionFrom(
  outcome: Rung,
  consequence: Consequence | null,
  contributes: boolean,
): number {
  return consequence === 'tension' || (contributes && CONTRIBUTIONS[outcome].tension) ? 1 : 0
}

function cost(state: State, roll: Roll, ruling: RollRuling, entry: string): Change[] {
  const consequence = roll.beneficiary ? ruling.consequence : null
  const setUp = heldDice(roll, ruling.outcome, consequence, entry)
  return [
    ...fixedCosts(state, roll),
    ...(setUp ? [{ kind: 'setUpHeld', setUp } as const] : []),
    ...tensionChange(state, tensionFrom(ruling.outcome, consequence, isContribution(state, roll))),
  ]
}

function defaultRuling(read: Rung, outcome = read): RollRuling {
  return { read, outcome, consequence: DEFAULT_CONSEQUENCES[outcome] }
}

/** The GM's ruling if it still holds, or else the result from the dice. All faces must be in. */
export function currentRuling(state: State, roll: Roll): RollRuling {
  const read = readRoll(roll, state.rules.pressure).outcome
  return roll.ruling?.read === read ? roll.ruling : defaultRuling(read)
}

/** A new outcome brings its usual consequence, unless one is asked for. */
export function applyOverruling(
  roll: Roll,
  before: RollRuling,
  request: Overruling,
): Result<RollRuling> {
  const outcome = LADDER.find((rung) => rung === (request.outcome ?? before.outcome))
  if (!outcome) {
    return refuse('not-applicable', `A d8 roll’s outcome is one of ${LADDER.join(', ')}.`)
  }
  if (request.consequence && !roll.beneficiary) return NO_CONSEQUENCE
  const after = outcome === before.outcome ? before : defaultRuling(before.read, outcome)
  return ok({ ...after, consequence: request.consequence ?? after.consequence })
}

function resolveRuling(state: State, roll: Roll, request: Overruling): Result<RollRuling> {
  return (
    missingFacesRefusal(roll.slots) ?? applyOverruling(roll, currentRuling(state, roll), request)
  )
}

export function reviewRoll(state: State, roll: Roll): Review {
  const waiting = missingDice(roll.slots)
  if (waiting) {
    const odds = rollOdds(countOf(roll.slots), state.rules.pressure)
    return { waiting, odds, outcome: null, cost: fixedCosts(state, roll) }
  }
  const ruling = currentRuling(state, roll)
  return { waiting, odds: null, outcome: ruling.outcome, cost: cost(state, roll, ruling, '') }
}

export function overruleRoll(state: State, roll: Roll, request: Overruling): Decision {
  const ruling = resolveRuling(state, roll, request)
  if (!ruling.ok) return ruling
  return emit({ type: 'rollRuled', character: roll.character, ruling: ruling.value })
}

export function acceptRoll(
  state: State,
  roll: Roll,
  command: CommandOf<'accept'>,
  context: Context,
): Decision {
  const ruling = resolveRuling(state, roll, command)
  if (!ruling.ok) return ruling
  const { outcome } = ruling.value
  const contributes = isContribution(state, roll)
  const entry = contributes ? ok('') : newEntryId(context, command.id)
  if (!entry.ok) return entry
  const verdict = {
    character: roll.character,
    reading: readRoll(roll, state.rules.pressure),
    outcome,
    narration: command.text ?? '',
    changes: cost(state, roll, ruling.value, entry.value),
  }
  const confirmed = confirmRating(state, roll)
  if (contributes) {
    const { bonus } = CONTRIBUTIONS[outcome]
    return emit(...confirmed, { type: 'contributionSettled', ...verdict, bonus })
  }
  const consequence = roll.beneficiary ? ruling.value.consequence : null
  return emit(...confirmed, {
    type: 'rollSettled',
    entry: entry.value,
    ...verdict,
    consequence,
    ...(roll.hidden && { hidden: roll.hidden }),
  })
}

export const verdictEffects = {
  rollRuled: (state, { character, ruling }) => withRoll(state, character, () => ({ ruling })),
  rollSettled: (state, { character, outcome, changes }) =>
    withChanges(
      updateState(withoutRoll(state, character), { ...NO_ACTION, last: outcome }),
      changes,
    ),
} satisfies Effects
