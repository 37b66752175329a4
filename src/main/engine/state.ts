/** A campaign at one moment, as plain JSON. It stays small: the log and the World live outside. */
import {
  DEFAULT_RULES,
  type DiceCount,
  type Outcome,
  type Rules,
  type Size,
  type Source,
  type TensionUse,
} from '../../shared/game'
import type { Tool } from './procedures'
import type { Assist } from './procedures/assistance'
import type { Challenge } from './procedures/challenge'
import type { Roll } from './procedures/roll'

export type { Assist, Challenge, Roll, Tool }

/** What is being played: at most one action, and at most one tool on top of it. */
export interface Open {
  tool: Tool | null
  challenge: Challenge | null
  /** The open d8 rolls, in the order opened. Only a challenge has more than one. */
  rolls: Roll[]
  /** Promised in the open action. In a challenge, one may be older than its target's roll. */
  assists: Assist[]
}

/** A tool or an action that has been set aside. */
export interface Thread {
  id: string
  session: number
  open: Open
}

export interface State extends Open {
  rules: Rules
  /** In seat order. The retired stay, so that old entries keep their names. */
  players: Player[]
  characters: Character[]
  /** How many sessions have been started. */
  sessions: number
  session: Session | null
  tension: number
  tensionUses: TensionUse[]
  marks: Mark[]
  setUps: SetUp[]
  /** Oldest first. */
  threads: Thread[]
  last: Outcome | null
}

/** A state in which a session is open. */
export type Playing = State & { session: Session }

export function isPlaying(state: State): state is Playing {
  return state.session !== null
}

export interface Player {
  id: string
  name: string
  gm: boolean
  retired: boolean
}

export interface Attribute {
  name: string
  rating: number
  /** It came with a roll, and none has been accepted with it yet, so the next may rate it again. */
  untried?: true
}

export interface Character {
  id: string
  name: string
  player: string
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
}

export interface Face {
  face: number
  source: Source
  /** Which thrown die it is, so that the die is not offered again while it is in play. */
  from?: string
  /** The player who typed it on their phone. */
  by?: string
}

/** The place of one die in a roll. */
export interface Slot {
  now: Face | null
  /** Earlier faces that the GM corrected, oldest first. */
  was: Face[]
  /** Faces that came in together share a number, so that a throw can be moved whole. */
  throw: number
}

export type Slots = Record<Size, Slot[]>

/** A line in the ledger. Every count in the state changes through one of these. */
export type Change =
  | { kind: 'personal'; player: string; delta: number; why: 'paid' | 'refill' | 'dealt' | 'hand' }
  | { kind: 'collective'; delta: number; why: 'paid' | 'refill' | 'dealt' | 'hand' }
  | { kind: 'removed'; delta: number }
  | { kind: 'tension'; delta: number }
  | { kind: 'mark'; character: string; skill: string; delta: number }
  | { kind: 'setUpHeld'; setUp: SetUp }
  | { kind: 'setUpGone'; setUp: SetUp }

export const NO_ACTION = { challenge: null, rolls: [], assists: [] } satisfies Partial<Open>

export const EMPTY_STATE: State = {
  rules: DEFAULT_RULES,
  players: [],
  characters: [],
  sessions: 0,
  session: null,
  tension: 0,
  tensionUses: [],
  marks: [],
  setUps: [],
  tool: null,
  ...NO_ACTION,
  threads: [],
  last: null,
}

/**
 * The state with these parts replaced. The parts are listed, because a spread gives the copy a new
 * hidden class at each place that makes one, which slows the replay of a long campaign.
 */
export function replacing<S extends State>(state: S, parts: Partial<State>): S {
  const { rules, players, characters, sessions, session, tension, marks, setUps } = state
  const { tool, challenge, rolls, assists, threads, last, tensionUses } = state
  const copy: State = {
    rules,
    players,
    characters,
    sessions,
    session,
    tension,
    tensionUses,
    marks,
    setUps,
    tool,
    challenge,
    rolls,
    assists,
    threads,
    last,
  }
  return Object.assign(copy as S, parts)
}
