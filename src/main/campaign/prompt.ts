import { apply } from '../engine/apply'
import type { GameEvent } from '../engine/events'
import { missing } from '../engine/slots'
import type { State, Tool } from '../engine/state'

function stageOf(tool: Tool): string {
  if (tool.kind === 'invite') return tool.answer ? 'answered' : 'asked'
  if (tool.kind === 'proposal' && !tool.givers) return 'voting'
  return missing(tool.slots) ? 'waiting' : 'review'
}

/** What the table is being asked, leaving out how far along the answer is. */
function question({ session, tool, challenge, rolls }: State): string {
  return JSON.stringify([
    session?.number,
    tool && [tool.kind, stageOf(tool)],
    challenge?.leader,
    rolls.map((roll) => [roll.character, missing(roll.slots) === null]),
  ])
}

/** Looks after each event, since one step can close a roll and open another just like it. */
export function changesPrompt(before: State, events: readonly GameEvent[]): boolean {
  const asked = question(before)
  let state = before
  return events.some((event) => {
    state = apply(state, event)
    return question(state) !== asked
  })
}
