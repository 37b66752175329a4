/** A campaign at one moment, as plain JSON. It stays small: the log and the World live outside. */
import {
  DEFAULT_RULES,
  type Consequence,
  type DeusOutcome,
  type DiceCount,
  type ElementKind,
  type Outcome,
  type Rules,
  type Rung,
  type Size,
  type Source,
} from '../../shared/game'

export interface State {
  rules: Rules
  /** In seat order. The retired stay, so that old entries keep their names. */
  players: Player[]
  characters: Character[]
  /** How many sessions have been started. */
  sessions: number
  session: Session | null
  tension: number
  marks: Mark[]
  setUps: SetUp[]
  tool: Tool | null
  challenge: Challenge | null
  /** The open d8 rolls, in the order opened. Only a challenge has more than one. */
  rolls: Roll[]
  /** Promised in the open action. In a challenge, one may be older than its target's roll. */
  assists: Assist[]
  last: Outcome | null
}

export interface Player {
  id: string
  name: string
  gm: boolean
  retired: boolean
}

export interface Character {
  id: string
  name: string
  player: string
  attributes: { name: string; rating: number }[]
  skills: string[]
  retired: boolean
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

export interface RollTerms {
  character: string
  attribute: string | null
  /** The character's own dice, before set-ups, contributions and Assistance. */
  own: DiceCount
  /** The ids of the set-ups that join it. */
  setUps: string[]
  /** Whom it sets up, if it is a set-up. */
  beneficiary: string | null
  text: string
}

export interface Roll extends RollTerms {
  slots: Slots
  /** The accepted Deus Ex Machina, if there was one. */
  deus: { player: string; shift: number } | null
  ruling: RollRuling | null
}

/** The GM's word on a roll on review. It holds only while the dice still come to `read`. */
export interface RollRuling {
  read: Rung
  outcome: Rung
  consequence: Consequence
}

/** Likewise, it holds only while the dice still come to `shift`. */
export interface DeusRuling {
  shift: number
  outcome: DeusOutcome
}

export interface Assist {
  character: string
  target: string
  skill: string
  hinder: boolean
  text: string
}

/** How a d8 roll's faces were read. */
export interface Reading {
  outcome: Rung
  /** From 1 to 8, after any Deus Ex Machina. */
  value: number
  /** Indexes of the d8s that Pressure removed. */
  struck: number[]
  /** Indexes of the d8s that the outcome is read from. */
  read: number[]
}

/** How a d8 roll was accepted. */
export interface Verdict {
  reading: Reading
  /** What play goes by. It differs from the reading's when the GM overruled. */
  outcome: Rung
  narration: string
  changes: Change[]
}

export interface Contribution extends Verdict {
  roll: Roll
  assist: Assist | null
  /** What it adds to the leader's roll. */
  bonus: DiceCount
}

export interface Challenge {
  leader: string
  members: string[]
  text: string
  contributions: Contribution[]
}

/** The element of the World that a Proposal or an Invite is about. */
export interface Subject {
  player: string
  element: string
  isNew: boolean
  /** Null leaves an existing element's kind as it is. */
  elementKind: ElementKind | null
  /** The Proposal, or the Invite's question. */
  text: string
}

export interface Vote {
  player: string
  withholds: boolean
  counter: string
}

export interface Proposal extends Subject {
  kind: 'proposal'
  /** It changes the element's wording, and does not just add to it. */
  replace: boolean
  votes: Vote[]
  /** Who put in a die, the proposer first. Null until the vote is called. */
  givers: string[] | null
  slots: Slots
}

export interface Invite extends Subject {
  kind: 'invite'
  answer: { player: string; text: string } | null
  suggestion: { text: string; accepted: boolean } | null
}

export interface OutsideRoll {
  value: number
  target?: number
  under?: boolean
}

export interface Deus {
  kind: 'deus'
  player: string
  count: number
  subtract: boolean
  /** Whose open roll it shifts, or the roll of another game. */
  target: { character: string } | { outside: OutsideRoll }
  /** Empty when the pools hold tokens. */
  slots: Slots
  ruling: DeusRuling | null
}

export type Tool = Proposal | Invite | Deus

/** A line in the books. Every count in the state changes through one of these. */
export type Change =
  | { kind: 'personal'; player: string; delta: number; why: 'paid' | 'refill' | 'dealt' | 'hand' }
  | { kind: 'collective'; delta: number; why: 'paid' | 'refill' | 'hand' }
  | { kind: 'removed'; delta: number }
  | { kind: 'tension'; delta: number }
  | { kind: 'mark'; character: string; skill: string; delta: number }
  | { kind: 'setUpHeld'; setUp: SetUp }
  | { kind: 'setUpGone'; setUp: SetUp }

export const EMPTY_STATE: State = {
  rules: DEFAULT_RULES,
  players: [],
  characters: [],
  sessions: 0,
  session: null,
  tension: 0,
  marks: [],
  setUps: [],
  tool: null,
  challenge: null,
  rolls: [],
  assists: [],
  last: null,
}
