/** What can be amended in an entry, and what a correction would do. */
import { isDeepStrictEqual } from 'node:util'
import type {
  AmendableRow,
  CorrectionPreview,
  ThrowResult,
} from '../../../shared/requests/corrections'
import { OUTCOME_NAMES, SIZES, type Rung } from '../../../shared/game'
import { ok, type Result } from '../../../shared/result'
import { rollDice } from '../../../shared/text/words'
import type { Decided } from '../../campaign/decide-all'
import { findEntry } from '../../engine/past-entries'
import {
  acceptedAt,
  findShifted,
  rollsIn,
  withAmendment,
  type Shifted,
} from '../../engine/corrections/accepted'
import { costOf } from '../../engine/corrections/strike'
import { changesIn } from '../../engine/table/ledger'
import { characterName } from '../../engine/lookup'
import { rulesOf, settledTool } from '../../engine/procedures'
import { challengeBonus } from '../../engine/teamwork/challenge'
import { currentRuling } from '../../engine/teamwork/verdict'
import { countOf, missingDice } from '../../engine/dice/slots'
import type { AcceptedRoll, GameEvent, State } from '../../engine/types'
import { describeChanges, describeUnrefunded } from '../../log/entries/changes'
import { shownDice } from '../../log/entries/dice'
import { wordingOf } from '../../world/entries'
import type { Game } from '../game'

function resultOf(state: State, accepted: AcceptedRoll): ThrowResult {
  const { roll, outcome, consequence } = accepted
  return { dice: shownDice(state, roll.slots, accepted), outcome, consequence }
}

export function amendableRows(
  { state, readModel, queries }: Game,
  entry?: string,
): Result<AmendableRow[]> {
  const row = (accepted: AcceptedRoll): AmendableRow => ({
    character: accepted.roll.character,
    ...resultOf(state, accepted),
  })
  if (entry === undefined) return ok(state.challenge?.contributions.map(row) ?? [])
  const past = findEntry(readModel, entry)
  if (!past.ok) return past
  const tool = settledTool(past.value)
  const described = tool && rulesOf(tool).amend ? queries.gm.log.entry(entry) : null
  if (!described?.outcome || described.dice.length === 0) return ok(rollsIn(past.value).map(row))
  return ok([
    { character: null, dice: described.dice, outcome: described.outcome, consequence: null },
  ])
}

function amendedResult({ state, readModel }: Game, event?: GameEvent): ThrowResult | null {
  if (event?.type === 'proposalAmended' || event?.type === 'deusAmended') {
    return { dice: shownDice(state, event.slots), outcome: event.outcome, consequence: null }
  }
  if (event?.type !== 'rollAmended') return null
  const old = acceptedAt(state, readModel, event)
  return old.ok ? resultOf(state, withAmendment(old.value, event)) : null
}

/** The side effects of one event of a correction. `isFirst` marks the event that is previewed. */
function remarksOn(
  { state, readModel, queries }: Game,
  after: State,
  event: GameEvent,
  isFirst: boolean,
): string[] {
  const past = 'of' in event && event.of !== null ? readModel.entry(event.of) : undefined
  switch (event.type) {
    case 'entryStruck':
      if (!isFirst) return ['Its Deus Ex Machina is struck too.']
      return [
        ...(past && wordingOf(past) ? ['What it said leaves the World.'] : []),
        ...(past ? describeUnrefunded(state, costOf(past), event.changes) : []),
        ...openRollNow(state, after, findShifted(state, readModel, event.of)),
      ]
    case 'deusAmended':
      return openRollNow(state, after, findShifted(state, readModel, event.of))
    case 'proposalAmended': {
      const described = queries.gm.log.entry(event.of)
      const isWorded = described?.texts.some(({ field, text }) => field === 'wording' && text)
      return isWorded && described?.outcome !== event.outcome
        ? ['Its final wording no longer holds.']
        : []
    }
    case 'rollChanged': {
      const name = characterName(state, event.terms.character)
      return [`${name}’s open roll now has ${rollDice(countOf(event.slots))}.`]
    }
    case 'rollAmended': {
      const old = acceptedAt(state, readModel, event)
      const isPaid = past && old.ok && !isDeepStrictEqual(old.value.bonus, event.bonus)
      return [
        ...(isFirst ? [] : [rollNow(state, event.character, event.outcome)]),
        ...(isPaid ? ['The leader has rolled, and those dice stay as they were.'] : []),
      ]
    }
    default:
      return []
  }
}

function rollNow(state: State, character: string, outcome: Rung): string {
  return `${characterName(state, character)}’s roll is now ${OUTCOME_NAMES[outcome]}.`
}

/** The new outcome of the roll that a Deus Ex Machina shifted, if that roll is still open. */
function openRollNow(state: State, after: State, shifted: Shifted | null): string[] {
  const roll = after.rolls.find(({ id }) => id === shifted?.roll.id)
  if (!roll || missingDice(roll.slots)) return []
  return [rollNow(state, roll.character, currentRuling(after, roll).outcome)]
}

/** What the leader of the open Group Challenge gains and loses. */
function leaderChanges(state: State, after: State): string[] {
  if (!state.challenge || !after.challenge) return []
  const was = challengeBonus(state.challenge)
  const is = challengeBonus(after.challenge)
  const leader = characterName(state, state.challenge.leader)
  return SIZES.filter((size) => is[size] !== was[size]).map((size) => {
    const dice = rollDice({ d8: 0, d6: 0, [size]: Math.abs(is[size] - was[size]) })
    return `${leader} ${is[size] < was[size] ? '−' : '+'}${dice}`
  })
}

export function correctionPreview(game: Game, { events, after }: Decided): CorrectionPreview {
  const { state } = game
  return {
    result: amendedResult(game, events[0]),
    changes: [...leaderChanges(state, after), ...describeChanges(state, changesIn(events), true)],
    remarks: [...new Set(events.flatMap((event, at) => remarksOn(game, after, event, at === 0)))],
  }
}
