/** Who took part in a moment, and who has been left out. */
import type { State } from '../engine/state'
import { isPlay, type Moment } from './moment'

/** The spotlight is judged over this many procedures for each player, and no fewer than six. */
const TURNS_EACH = 2
const FEWEST_TURNS = 6
/** However much is written between them, so that a live view stays cheap. */
const MOST_MOMENTS = 200

function playersOf(state: State, characters: (string | null)[]): string[] {
  return characters.flatMap((id) => state.characters.find((each) => each.id === id)?.player ?? [])
}

function toolLeads({ tool }: State): string[] {
  if (!tool) return []
  return tool.kind === 'invite' && tool.answer ? [tool.player, tool.answer.player] : [tool.player]
}

function actionLeads(state: State): string[] {
  const contributions = state.challenge?.contributions ?? []
  const rolls = [...state.rolls, ...contributions.map(({ roll }) => roll)]
  return playersOf(
    state,
    [...rolls, ...state.assists].map(({ character }) => character),
  )
}

function leadsIn(moment: Moment): string[] {
  const { before } = moment
  if (!isPlay(moment)) return []
  return before.tool ? toolLeads(before) : actionLeads(before)
}

/** Those whom it concerns, though they did not lead it. */
function othersIn({ before, event }: Moment): string[] {
  const { tool } = before
  switch (event.type) {
    case 'proposalSettled':
      if (tool?.kind !== 'proposal') return []
      return tool.votes.filter(({ withholds }) => withholds).map(({ player }) => player)
    case 'deusSettled':
      if (tool?.kind !== 'deus' || 'outside' in tool.target) return []
      return playersOf(before, [tool.target.character])
    case 'rollSettled':
      return playersOf(
        before,
        before.rolls.map(({ beneficiary }) => beneficiary),
      )
    case 'challengeCancelled':
      return playersOf(before, [before.challenge?.leader ?? null])
    case 'presenceSet':
      return [event.player]
    case 'sessionStarted':
    case 'poolAdjusted':
    case 'marksCleared':
    case 'setUpDiscarded':
      return event.changes.flatMap((change) => {
        if (change.kind === 'personal') return [change.player]
        if (change.kind === 'mark') return playersOf(before, [change.character])
        return change.kind === 'setUpGone' ? playersOf(before, [change.setUp.beneficiary]) : []
      })
    default:
      return []
  }
}

/** A character counts for whoever played them at the time. */
export function playersIn(moment: Moment): string[] {
  return [...new Set([...leadsIn(moment), ...othersIn(moment)])]
}

export function quietPlayers(state: State, moments: readonly Moment[]): string[] {
  const { session } = state
  if (!session) return []
  const present = state.players
    .filter(({ id, gm, retired }) => !gm && !retired && !session.away.includes(id))
    .map(({ id }) => id)
  const seen = new Set([...toolLeads(state), ...actionLeads(state)])
  let turns = Math.max(FEWEST_TURNS, TURNS_EACH * present.length)
  for (let back = 1; turns > 0; back++) {
    const moment = moments.at(-back)
    if (!moment || moment.event.type === 'sessionStarted' || back > MOST_MOMENTS) return []
    // Someone who has just walked in has not been passed over.
    if (moment.event.type === 'presenceSet') seen.add(moment.event.player)
    for (const player of leadsIn(moment)) seen.add(player)
    if (isPlay(moment)) turns--
  }
  const quiet = present.filter((id) => !seen.has(id))
  return quiet.length < present.length ? quiet : []
}
