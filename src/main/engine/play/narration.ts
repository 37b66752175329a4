/**
 * `narrate`: the words of a player who calls a Deus Ex Machina or assists a roll. The GM often
 * accepts before the player has finished typing, so the words can still be added to the log entry.
 */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import { refuse } from '../../../shared/result'
import { rollsIn } from '../corrections/accepted'
import { assistSize, missingDice } from '../dice/slots'
import { assistFor, playersOf } from '../lookup'
import { isStruck, currentText } from '../past-entries'
import { settledTool } from '../procedures'
import { emit, impossible, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { AcceptedRoll, Assist, Context, LogIndex, Roll, State } from '../types'

/** How many of the latest entries can still be narrated. */
const RECENT_ENTRIES = 3

export interface Narration {
  activity: string
  player: string
  /** Null for a Deus Ex Machina. */
  assist: Assist | null
  text: string
  /** The dice that the player narrates from have been thrown. */
  isDue: boolean
  /** The entry and field that it goes in, once the activity has been logged. */
  place?: { of: string; field: string }
}

function assisterNarration(state: State, roll: Roll, assist: Assist | null): Narration[] {
  if (!assist) return []
  const [player = ''] = playersOf(state, [assist.character])
  const isDue = Boolean(roll.slots[assistSize(assist)].at(-1)?.now)
  return [{ activity: roll.id, player, assist, text: assist.text, isDue }]
}

function openNarrations(state: State): Narration[] {
  const { tool, rolls, challenge } = state
  const assisters = [
    ...rolls.flatMap((roll) => assisterNarration(state, roll, assistFor(state, roll.character))),
    ...(challenge?.contributions ?? []).flatMap(({ roll, assist }) =>
      assisterNarration(state, roll, assist),
    ),
  ]
  if (tool?.kind !== 'deus') return assisters
  const { id: activity, player, narration: text = '', slots } = tool
  return [{ activity, player, assist: null, text, isDue: !missingDice(slots) }, ...assisters]
}

function loggedNarrations(state: State, log: LogIndex): Narration[] {
  return log.lastPlayed(RECENT_ENTRIES).flatMap((past) => {
    if (isStruck(past) || past.session !== state.session?.number) return []
    const at = (narration: Narration, field: string): Narration => ({
      ...narration,
      text: currentText(past, field, narration.text),
      place: { of: past.id, field },
    })
    const tool = settledTool(past)
    if (tool && past.event.type === 'deusSettled') {
      const narration = { activity: tool.id, player: tool.player, text: past.event.narration }
      return at({ ...narration, assist: null, isDue: true }, 'text')
    }
    return rollsIn(past).flatMap(({ roll, assist }) => {
      const field = past.before.challenge ? `assist:${roll.character}` : 'assist'
      return assisterNarration(state, roll, assist).map((narration) => at(narration, field))
    })
  })
}

/** The narrations of the open activities, and then those of the latest entries. */
export function narrationsIn(state: State, log: LogIndex): Narration[] {
  return [...openNarrations(state), ...loggedNarrations(state, log)]
}

function narrate(state: State, command: CommandOf<'narrate'>, { log, seat }: Context): Decision {
  const { text, activity = (state.tool ?? state.rolls[0])?.id } = command
  const found = narrationsIn(state, log).find((each) => each.activity === activity)
  if (!found) {
    return refuse('too-late', 'No such Deus Ex Machina or assisted roll is open, or has just been.')
  }
  if (seat !== undefined && seat !== found.player) {
    return refuse('not-allowed', 'That is somebody else’s to narrate.')
  }
  if (!found.place) return emit({ type: 'narrated', activity: found.activity, text })
  // A player cannot overwrite the log, so their words are added after any that are there.
  const all = seat === undefined || text.includes(found.text) ? text : `${found.text}\n${text}`
  if (all.length > LIMITS.text) return refuse('too-large', 'That entry has no room for more words.')
  return emit({ type: 'entryEdited', ...found.place, text: all })
}

export const narrationCommands = {
  narrate: {
    decide: narrate,
    relies: ({ activity }) => (activity === undefined ? 'stage' : 'nothing'),
    overwrites: (state, { activity }) =>
      openNarrations(state).find((each) => each.activity === (activity ?? each.activity))?.text ||
      undefined,
    // Finding whose narration it is may need the log, so `narrate` checks that itself.
    seat: () => true,
  },
} satisfies Commands

export const narrationEffects = {
  narrated(state, { activity, text }) {
    const { tool, challenge } = state
    if (tool?.kind === 'deus' && tool.id === activity) {
      return updateState(state, { tool: { ...tool, narration: text } })
    }
    const found = openNarrations(state).find((each) => each.activity === activity)
    const { target } = found?.assist ?? impossible('there is nothing to narrate')
    const withText = (assist: Assist): Assist =>
      assist.target === target ? { ...assist, text } : assist
    const row = (each: AcceptedRoll): AcceptedRoll => ({
      ...each,
      assist: each.assist && withText(each.assist),
    })
    return updateState(state, {
      assists: state.assists.map(withText),
      challenge: challenge && { ...challenge, contributions: challenge.contributions.map(row) },
    })
  },
} satisfies Effects
