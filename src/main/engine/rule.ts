/** What a module of the rules declares: how its commands are decided, and its events applied. */
import type { Command, CommandOf } from '../../shared/commands'
import { ok, refuse, type Result } from '../../shared/result'
import { isPlaying } from './state'
import type { Context, EventOf, EventType, GameEvent, LogIndex, Playing, State } from './types'

export type Decision = Result<GameEvent[]>

/** Undo and redo move through the campaign's history, which the rules know nothing of. */
export type RuleCommand = Exclude<Command, { type: 'undo' | 'redo' }>

/**
 * What must still hold of the view that a command's sender had.
 *
 * - `nothing`: it is taken whatever has happened since.
 * - `prompt`: the same things are open, at the same stages.
 * - `stage`: it adds its own part to the current thing, which is still at that stage.
 * - `action`: likewise, but it adds to the whole action, not to one row.
 * - `activity`: it settles the current thing, which nobody else has changed.
 * - `history`: nobody else has taken a step.
 */
export type Relies = 'nothing' | 'prompt' | 'stage' | 'action' | 'activity' | 'history'

type Decide<S, C> = (state: S, command: C, context: Context) => Decision

export interface Rule<C> {
  decide: Decide<State, C>
  relies: Relies | ((command: C) => Relies)
  /** The value that the command replaces. It is refused if another writer has just changed that. */
  overwrites?: (state: State, command: C) => unknown
  /** The same check for the log and the World: whether another writer's event conflicts with it. */
  conflictsWith?: (command: C, event: GameEvent, log: LogIndex) => boolean
  /** Whether this player may send it from their seat. If this is left out, no player may. */
  seat?: (state: State, command: C, player: string) => boolean
}

/** A module's rules, by type of command. `decide.ts` does not compile unless each type has one. */
export type Commands = { [T in RuleCommand['type']]?: Rule<CommandOf<T>> }

/** How a module's events change the state. `apply.ts` likewise needs one for each type. */
export type Effects = { [T in EventType]?: (state: State, event: EventOf<T>) => State }

export const NO_SESSION = refuse('no-session', 'Start a session first.')

export function inSession<C>(decide: Decide<Playing, C>): Decide<State, C> {
  return (state, command, context) =>
    isPlaying(state) ? decide(state, command, context) : NO_SESSION
}

export function emit(...events: GameEvent[]): Decision {
  return ok(events)
}

/** The effect of an event that is logged but leaves the state alone. */
export function unchanged(state: State): State {
  return state
}

/** Throws from `apply`. No decision makes such an event, so the file must be damaged. */
export function impossible(what: string): never {
  throw new Error(what)
}
