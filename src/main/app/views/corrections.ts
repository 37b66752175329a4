/** What can be amended in an entry, and what a correction would do. */
import type { AmendableRow, CorrectionPreview, ThrowResult } from '../../../shared/corrections'
import { OUTCOME_NAMES } from '../../../shared/game'
import { ok, type Result } from '../../../shared/result'
import type { Decided } from '../../campaign/decide-all'
import { findEntry } from '../../engine/context'
import { acceptedAt, rollsIn, withAmendment } from '../../engine/corrections/accepted'
import type { AcceptedRoll } from '../../engine/corrections/accepted'
import type { GameEvent } from '../../engine/events'
import { changesIn } from '../../engine/ledger'
import { characterName } from '../../engine/lookup'
import { rulesOf, settledTool } from '../../engine/procedures'
import type { State } from '../../engine/state'
import { tellChanges } from '../../log/changes'
import { shownDice } from '../../log/dice'
import type { Game } from '../game'

function resultOf(state: State, accepted: AcceptedRoll): ThrowResult {
  const { roll, outcome, consequence } = accepted
  return { dice: shownDice(state, roll.slots, accepted), outcome, consequence }
}

export function amendableRows({ state, story }: Game, entry?: string): Result<AmendableRow[]> {
  const row = (accepted: AcceptedRoll): AmendableRow => ({
    character: accepted.roll.character,
    ...resultOf(state, accepted),
  })
  if (entry === undefined) return ok(state.challenge?.contributions.map(row) ?? [])
  const past = findEntry(story, entry)
  if (!past.ok) return past
  const tool = settledTool(past.value)
  const told = tool && rulesOf(tool).amend ? story.told(state, entry) : null
  if (!told?.outcome || told.dice.length === 0) return ok(rollsIn(past.value).map(row))
  return ok([{ character: null, dice: told.dice, outcome: told.outcome, consequence: null }])
}

function amendedResult({ state, story }: Game, event?: GameEvent): ThrowResult | null {
  if (event?.type === 'proposalAmended') {
    return { dice: shownDice(state, event.slots), outcome: event.outcome, consequence: null }
  }
  if (event?.type !== 'rollAmended') return null
  const old = acceptedAt(state, story, event)
  return old.ok ? resultOf(state, withAmendment(old.value, event)) : null
}

/** What follows from a correction, besides the counts. */
function remarkOn({ state }: Game, event: GameEvent): string[] {
  if (event.type === 'entryStruck') return ['Its Deus Ex Machina is struck too.']
  if (event.type === 'rollChanged') {
    return [`${characterName(state, event.terms.character)}’s open roll changes to match.`]
  }
  if (event.type !== 'rollAmended') return []
  const name = characterName(state, event.character)
  return [`Without it, ${name}’s roll is ${OUTCOME_NAMES[event.outcome]}.`]
}

export function correctionPreview(game: Game, { events }: Decided): CorrectionPreview {
  const [first, ...following] = events
  return {
    result: amendedResult(game, first),
    changes: tellChanges(game.state, changesIn(events), true),
    remarks: [...new Set(following.flatMap((event) => remarkOn(game, event)))],
  }
}
