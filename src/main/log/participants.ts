/** Who took part in an entry, and which players have had no turn lately. */
import { packedIn, textOnlyEntry } from '../engine/past-entries'
import { playersOf } from '../engine/lookup'
import { outsideRollIn } from '../engine/narrative/outside-roll'
import { settledTool } from '../engine/procedures'
import { isCarried } from '../engine/snapshot'
import type { State } from '../engine/types'
import { rollsOf } from './event-effects'
import { logOf } from './procedures'
import { isPlay, type LogRecord } from './record'

/** The spotlight is judged over this many procedures for each player, and no fewer than six. */
const TURNS_EACH = 2
const FEWEST_TURNS = 6
/** Stop after this many records, however few were procedures, so that a view stays cheap. */
const MOST_RECORDS = 200

function toolLeads({ tool }: State): string[] {
  return tool ? logOf(tool).leads(tool) : []
}

function actionLeads(state: State): string[] {
  const characters = [...rollsOf(state), ...state.assists].map(({ character }) => character)
  return playersOf(state, characters)
}

function leadsIn(record: LogRecord): string[] {
  const { before } = record
  if (!isPlay(record) || isCarried(record.event)) return []
  return before.tool ? toolLeads(before) : actionLeads(before)
}

/** The players whom the entry concerns, other than those who led it. */
function othersIn(record: LogRecord): string[] {
  const { before, event } = record
  const outside = outsideRollIn(record)
  if (outside) return playersOf(before, [outside.character ?? null])
  const tool = settledTool(record)
  if (tool) return logOf(tool).others?.(tool, before) ?? []
  switch (event.type) {
    case 'rollSettled':
      return playersOf(
        before,
        before.rolls.map(({ beneficiary }) => beneficiary),
      )
    case 'challengeCancelled':
    case 'threadDropped':
      return playersOf(before, [before.challenge?.leader ?? null])
    case 'noteWritten':
    case 'factEstablished':
    case 'revealed':
      return event.by ? [event.by] : []
    case 'conditionChanged':
      return playersOf(before, [event.character])
    case 'presenceSet':
    case 'playerRemoved':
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
export function playersIn(record: LogRecord): string[] {
  const carried = packedIn(record) ?? textOnlyEntry(record)
  return carried?.players ?? [...new Set([...leadsIn(record), ...othersIn(record)])]
}

/** The players who have led nothing lately, while others have. */
export function quietPlayers(state: State, records: readonly LogRecord[]): string[] {
  const { session } = state
  if (!session) return []
  const present = state.players
    .filter(({ id, gm, retired }) => !gm && !retired && !session.away.includes(id))
    .map(({ id }) => id)
  const seen = new Set([...toolLeads(state), ...actionLeads(state)])
  let turns = Math.max(FEWEST_TURNS, TURNS_EACH * present.length)
  for (let back = 1; turns > 0; back++) {
    const record = records.at(-back)
    if (
      !record ||
      isCarried(record.event) ||
      record.event.type === 'sessionStarted' ||
      back > MOST_RECORDS
    )
      return []
    // A player who has just arrived has not been left out.
    if (record.event.type === 'presenceSet') seen.add(record.event.player)
    for (const player of leadsIn(record)) seen.add(player)
    if (isPlay(record)) turns--
  }
  const quiet = present.filter((id) => !seen.has(id))
  return quiet.length < present.length ? quiet : []
}
