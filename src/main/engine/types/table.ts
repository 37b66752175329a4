/** The people at the table, and what is counted for them. */
import type { DiceCount } from '../../../shared/game'

export interface Player {
  id: string
  name: string
  gm: boolean
  retired: boolean
}

export interface Attribute {
  name: string
  rating: number
  /** It was first typed for a roll. Its rating can change until a roll with it is accepted. */
  untried?: true
}

export interface Character {
  id: string
  name: string
  /** Null for somebody whom the GM runs, with no seat. */
  player: string | null
  attributes: Attribute[]
  skills: string[]
  retired: boolean
  /** Prepared by the GM, and not yet met. */
  secret?: true
}

export interface Session {
  number: number
  /** The rule as it stood when the session started. */
  gmPlays: boolean
  /** One for each player dealt in, so their number is the dealt size. */
  pools: { player: string; dice: number }[]
  away: string[]
  collective: number
  removed: number
}

export interface Mark {
  character: string
  skill: string
  count: number
}

/** Dice that a set-up left with its beneficiary. Its id is that of the set-up's log entry. */
export interface SetUp extends DiceCount {
  id: string
  character: string
  beneficiary: string
  text: string
  /** The set-up's roll is hidden. */
  hidden?: true
}

/** A line in the ledger. Every count in the state changes through one of these. */
export type Change =
  | { kind: 'personal'; player: string; delta: number; why: 'paid' | 'refill' | 'dealt' | 'hand' }
  | { kind: 'collective'; delta: number; why: 'paid' | 'refill' | 'dealt' | 'hand' }
  | { kind: 'removed'; delta: number }
  | { kind: 'tension'; delta: number }
  | { kind: 'mark'; character: string; skill: string; delta: number }
  | { kind: 'setUpHeld'; setUp: SetUp }
  | { kind: 'setUpGone'; setUp: SetUp }

/** The fields of an event that makes an entry and changes counts. */
export interface EntryWithChanges {
  entry: string
  changes: Change[]
}
