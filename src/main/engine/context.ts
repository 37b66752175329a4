import type { Sides } from '../../shared/game'
import type { GameEvent } from './events'
import type { State } from './state'

/** What the log knows and the state does not keep, because it grows with the campaign. */
export interface LogIndex {
  hasElement(id: string): boolean
  /** The entry's text fields, the main one first; undefined if there is no such entry. */
  fieldsOf(entry: string): readonly string[] | undefined
  isNote(entry: string): boolean
}

/** All that a decision may take from outside the state. Whatever it takes ends up in events. */
export interface Context {
  log: LogIndex
  newId(): string
  rollDie(sides: Sides): number
}

/** Keeps up with a campaign's history, in both directions. The log is one. */
export interface Projection extends LogIndex {
  /**
   * An event has happened. `depth` counts the steps in play up to and including this event's, so
   * the events of one step share it. `time` is in milliseconds since 1970.
   */
  advance(before: State, event: GameEvent, depth: number, time: number): void
  /** Forgets every event deeper than this, after an undo. */
  retreat(depth: number): void
}
