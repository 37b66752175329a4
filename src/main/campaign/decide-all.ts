/** Deciding several commands as one step. */
import { randomInt } from 'node:crypto'
import { checkCommand } from '../../shared/check'
import type { Command } from '../../shared/commands'
import { ok, refuse, type Result } from '../../shared/result'
import { apply } from '../engine/apply'
import type { Context, Follower } from '../engine/context'
import { decide } from '../engine/decide'
import type { GameEvent } from '../engine/events'
import type { State } from '../engine/state'
import type { Timeline } from './timeline'

/** Ten letters and digits: 51 bits, so that a lifetime of play has no two alike. */
function newId(): string {
  const half = (): string =>
    randomInt(36 ** 5)
      .toString(36)
      .padStart(5, '0')
  return half() + half()
}

export function checkAll(inputs: readonly unknown[]): Result<Command[]> {
  if (inputs.length === 0) return refuse('not-a-command', 'There is no command to take.')
  const commands: Command[] = []
  for (const input of inputs) {
    const command = checkCommand(input)
    if (!command.ok) return command
    commands.push(command.value)
  }
  return ok(commands)
}

export interface Decided {
  events: GameEvent[]
  /** The state before each event. */
  befores: State[]
  after: State
}

/** Leaves the timeline and the follower as it found them. */
export function decideAll(
  { state, depth }: Timeline,
  follower: Follower,
  commands: readonly Command[],
  time: number,
): Result<Decided> {
  const events: GameEvent[] = []
  const befores: State[] = []
  let told = 0
  // A command may name an entry or an element that an earlier one in the step has just made.
  const caughtUp = (): Follower => {
    while (told < events.length) {
      const at = told++
      follower.advance(befores[at] as State, events[at] as GameEvent, depth + 1, time)
    }
    return follower
  }
  const context: Context = {
    canon: {
      hasElement: (id) => caughtUp().hasElement(id),
      fieldsOf: (entry) => caughtUp().fieldsOf(entry),
      isNote: (entry) => caughtUp().isNote(entry),
    },
    newId,
    rollDie: (sides) => randomInt(1, sides + 1),
  }
  try {
    for (const command of commands) {
      if (command.type === 'undo' || command.type === 'redo') {
        return refuse('not-alone', `“${command.type}” is a step of its own. Send it alone.`)
      }
      const decision = decide(state, command, context)
      if (!decision.ok) return decision
      for (const event of decision.value) {
        befores.push(state)
        events.push(event)
        state = apply(state, event)
      }
    }
    return ok({ events, befores, after: state })
  } finally {
    if (told > 0) follower.retreat(depth)
  }
}
