/** What the GM can do now, and why not for the rest. The engine works it out, never a window. */
import type { RefusalCode } from './codes'
import type { DeusTargetView } from './procedures/deus'

export interface Obstacle {
  code: RefusalCode
  message: string
  /** How many `setAside` commands would clear the way; 0 if that is no help. */
  setAside: number
}

/** For each part that a player can take, null if they can, or else why not. */
export interface PlayerOptions {
  id: string
  pay: RefusalCode | null
  deus: RefusalCode | null
  vote: RefusalCode | null
  answer: RefusalCode | null
}

export type Start = 'roll' | 'setUp' | 'challenge' | 'propose' | 'invite' | 'deus' | 'endSession'

export interface Options {
  /** Null where nothing is in the way. */
  start: Record<Start, Obstacle | null>
  setAside: Obstacle | null
  /** Turning the open roll into a Group Challenge. */
  makeChallenge: Obstacle | null
  players: PlayerOptions[]
  /** `caveat` says what resuming would drop. */
  threads: { id: string; obstacle: Obstacle | null; caveat: string }[]
  /** The open action's rolls, or else the log's latest. */
  deusTargets: DeusTargetView[]
  /** With no target: why the roll that the GM may have in mind is out of reach. */
  deusMissed: string | null
  /** Whose rolls can be assisted, late if need be. */
  assistable: string[]
  /** Who cannot take over the lead of the open Group Challenge. */
  cannotLead: string[]
  /** The Tension Tokens that no open roll has been promised. */
  freeTension: number
}
