/** Deciding several commands as one step. */
import { checkCommand } from '../../shared/commands/check'
import type { Command } from '../../shared/commands'
import { ok, refuse, type Result } from '../../shared/result'
import { maySend, type Actor } from '../engine/actors'
import { apply } from '../engine/apply'
import { decide } from '../engine/decide'
import { withoutHiddenRolls } from '../engine/hidden-rolls/visibility'
import type { Context, GameEvent, Projection, State } from '../engine/types'
import type { Pictures } from './pictures/store'

export function checkAll(inputs: readonly unknown[], { kind }: Actor): Result<Command[]> {
  if (inputs.length === 0) return refuse('not-a-command', 'There is no command to take.')
  const commands: Command[] = []
  for (const input of inputs) {
    const command = checkCommand(input, kind === 'script' ? 'script' : 'gm')
    if (!command.ok) return command
    commands.push(command.value)
  }
  return ok(commands)
}

export const NOT_ALLOWED = refuse('not-allowed', 'That is not yours to do now. Ask the GM.')

export interface Decided {
  events: GameEvent[]
  /** The state before each event. */
  befores: State[]
  after: State
}

/** The campaign as it is before a step. */
export interface StepContext {
  state: State
  depth: number
  projection: Projection
  pictures: Pictures | null
  random: (limit: number) => number
}

/** Ten letters and digits: 51 bits, so that a lifetime of play has no two alike. */
function newId(random: StepContext['random']): string {
  const fiveLetters = (): string =>
    random(36 ** 5)
      .toString(36)
      .padStart(5, '0')
  return fiveLetters() + fiveLetters()
}

/**
 * A command may refer to what an earlier one in the step made. The timeline and the projection are
 * left as they were found.
 */
export function decideAll(
  { state, depth, projection, pictures, random }: StepContext,
  commands: readonly Command[],
  { time, by }: { time: number; by: Actor },
  inspect?: (after: State) => void,
): Result<Decided> {
  const events: GameEvent[] = []
  const befores: State[] = []
  let after = state
  let logged = 0

  function updateLog(): void {
    while (logged < events.length) {
      const at = logged++
      projection.advance(befores[at] as State, events[at] as GameEvent, depth + 1, time)
    }
  }

  const context: Context = {
    seat: by.kind === 'seat' ? by.player : undefined,
    newId: () => newId(random),
    rollDie: (sides) => 1 + random(sides),
    hasPicture: (id) => pictures?.has(id) ?? false,
    // These two cost time, so they are worked out only for a command that reads them.
    get zone() {
      return new Intl.DateTimeFormat().resolvedOptions().timeZone
    },
    get log() {
      updateLog()
      return projection
    },
  }

  try {
    for (const command of commands) {
      if (command.type === 'undo' || command.type === 'redo') {
        return refuse('not-alone', `“${command.type}” is a step of its own. Send it alone.`)
      }
      // A seat can neither reach a hidden roll, nor learn of one from a refusal.
      const seen = by.kind === 'seat' ? withoutHiddenRolls(after) : after
      if (!maySend(seen, by, command)) return NOT_ALLOWED
      const decision = decide(seen, command, context)
      if (!decision.ok) return decision
      for (const event of decision.value) {
        befores.push(after)
        events.push(event)
        after = apply(after, event)
      }
    }
    if (inspect) {
      updateLog()
      inspect(after)
    }
    return ok({ events, befores, after })
  } finally {
    if (logged > 0) projection.retreat(depth)
  }
}
