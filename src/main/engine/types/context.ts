/** What the rules may ask of the world outside the state. */
import type { Sides } from '../../../shared/game'
import type { GameEvent, LoggedEvent, Overlay } from './events'
import type { State } from './state'
import type { Content, Link } from './world'

/** An entry of the log, as the events that made and changed it. */
export interface PastEntry {
  id: string
  /** Its place in the log, from 0. */
  index: number
  /** In milliseconds since 1970. */
  time: number
  session: number
  before: State
  event: LoggedEvent
  /** Later edits, flags and corrections, oldest first. */
  overlays: Overlay[] | null
}

/** An element of the World, as far as the rules ask about it. */
export interface ElementIndex {
  /** Its id today, which a merge may have changed. */
  id: string
  secret: boolean
  names: {
    name: string
    own: readonly string[]
    merged: readonly string[]
    secret: readonly string[]
  }
  /** A Proposal or an Invite has been about it. */
  played: boolean
  tags: { own: readonly string[]; heldBack: readonly string[] }
  retired: boolean
  /** Whose page it is. */
  character: string | null
  /** Those that stand, by id. */
  fact(id: string): FactIndex | undefined
}

export interface FactIndex {
  content: Content
  /** In plain words. */
  text: string
  secret: boolean
  played: boolean
}

/** What the log knows and the state does not keep, because it grows with the campaign. */
export interface LogIndex {
  /** `struck` if nothing is left of it. */
  elementStatus(id: string): 'present' | 'retired' | 'struck' | undefined
  element(id: string): ElementIndex | undefined
  /** The element on which this fact stands. */
  homeOf(fact: string): ElementIndex | undefined
  pageOf(character: string): ElementIndex | undefined
  /** Takes out of Markdown whatever it marks as being for the GM. */
  splitSecrets(markdown: string): { open: string; secrets: string[] }
  /** What its links name today. Those that are `known` keep their ties. */
  linksIn(markdown: string, state: State, known: readonly Link[]): Link[]
  entry(id: string): PastEntry | undefined
  /** Whether only the GM may see this entry. */
  hides(entry: PastEntry): boolean
  /** Whether the table has met this character. */
  hasAppeared(character: string): boolean
  /** The entry's text fields, the main one first; undefined if there is no such entry. */
  fieldsOf(entry: string): readonly string[] | undefined
  /** The entry whose text is a session's title. */
  openingOf(session: number): PastEntry | undefined
  /** The latest accepted d8 roll that has not been struck. */
  latestRoll(): PastEntry | undefined
  /** The newest entries, oldest first. */
  lastRecords(count: number): PastEntry[]
  /** The entry of the roll that was accepted with this Deus Ex Machina on it. */
  shiftedBy(deus: string): PastEntry | undefined
}

/** All that a decision may take from outside the state. Whatever it takes ends up in events. */
export interface Context {
  readonly log: LogIndex
  /** The player from whose seat the command came, if it did. */
  readonly seat?: string
  /** This computer's, such as Pacific/Auckland. */
  readonly zone?: string
  newId(): string
  hasPicture(id: string): boolean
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
