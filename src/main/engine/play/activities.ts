/** Describes each open tool, roll or challenge in a way that can be compared between two states. */
import { missingDice } from '../dice/slots'
import { assistFor, isTool, joinedSetUps, rollOf } from '../lookup'
import { rulesOf } from '../procedures'
import type { Roll, State, Tool } from '../types'

export interface Activity {
  id: string
  /** The question that the table is being asked. Partial answers do not change it. */
  stage: string
  /** Everything that affects what accepting it would do. */
  content: unknown
}

function activityOf(state: State, current: Tool | Roll): Activity {
  const { id } = current
  if (isTool(current)) {
    // Refills go round the seats, so their order decides who gets what.
    const seats = state.players.map((player) => player.id)
    return { id, stage: rulesOf(current).stage(current), content: [current, state.session, seats] }
  }
  const content = [current, assistFor(state, current.character), joinedSetUps(state, current)]
  return { id, stage: missingDice(current.slots) ? 'waiting' : 'review', content }
}

/** The open Group Challenge, or else the one open roll. */
export function actionActivity(state: State): Activity | null {
  const { challenge, rolls, assists } = state
  if (challenge) return { id: challenge.id, stage: 'open', content: [challenge, rolls, assists] }
  return rolls[0] ? activityOf(state, rolls[0]) : null
}

/** The activity that a command applies to. For a member with no roll yet, that is the challenge. */
export function currentActivity(state: State, character?: string): Activity | null {
  const current =
    character === undefined ? (state.tool ?? state.rolls[0]) : rollOf(state, character)
  if (current) return activityOf(state, current)
  return state.challenge && actionActivity(state)
}

/** Equal for two states in which the table is asked the same things. */
export function promptKey(state: State): string {
  const { session, challenge, tool, rolls } = state
  const open = [...(tool ? [tool] : []), ...rolls].map((current) => activityOf(state, current))
  const stages = open.map(({ id, stage }) => [id, stage])
  return JSON.stringify([session?.number, challenge?.id, challenge?.leader, stages])
}
