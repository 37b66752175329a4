/** What a window shows. It is small, and is sent whole after every change. */
import type { ShownDie } from './dice'
import type {
  Consequence,
  DiceCount,
  ElementKind,
  Odds,
  Outcome,
  Rules,
  Rung,
  Source,
} from './game'
import type { Entry } from './log'
import type { ThrownDie, TraySettings, TrayStatus } from './tray'

/** The host gives each window one. It decides what the window sees and what it may send. */
export type Role = 'gm' | 'display'

export interface View {
  /** Rises with every change; a window ignores an older view. */
  revision: number
  role: Role
  game: GameView | null
  /** Null on the table display. */
  tray: TrayView | null
  /** The latest thing that the GM should know and did not ask about. */
  notice: Notice | null
}

export interface Notice {
  id: number
  message: string
  /** The id of a damaged campaign, of which a recovered copy can be made. */
  damaged?: string
}

export interface GameView {
  id: string
  name: string
  /** Commands are sent with this, so that a late one cannot land on the next prompt. */
  promptId: string
  /** Changes when the log or the World does. */
  storyRevision: number
  /** Why nothing more can be written, if so. */
  readOnly: string | null
  rules: Rules
  /** How many sessions have been started. */
  sessions: number
  session: SessionView | null
  players: PlayerView[]
  characters: CharacterView[]
  tension: number
  setUps: SetUpView[]
  tool: ToolView | null
  challenge: ChallengeView | null
  rolls: RollView[]
  /** The character whose roll, or whose row of a challenge, takes the next faces. */
  highlight: string | null
  /** The open session's latest public entry. */
  latest: Entry | null
  /** The names of the steps that undo and redo would take. */
  undo: string | null
  redo: string | null
  /** The last step accepted a d8 roll, and one undo would put it back on review. */
  justAccepted: boolean
}

export interface SessionView {
  number: number
  /** Nothing has happened in it yet. */
  opening: boolean
  dealtSize: number
  collective: number
  removed: number
  /** When play stopped, if this session was left open more than 12 hours ago. */
  leftOpenSince: string | null
}

export interface PlayerView {
  id: string
  name: string
  gm: boolean
  retired: boolean
  present: boolean
  /** Null if not dealt in. */
  dice: number | null
  /** How many of those dice the open tool would take. */
  pledged: number
  /** Has not had the spotlight lately. */
  quiet: boolean
}

export interface CharacterView {
  id: string
  name: string
  player: string
  retired: boolean
  attributes: { name: string; rating: number }[]
  skills: { name: string; marks: number }[]
}

export interface SetUpView extends DiceCount {
  id: string
  character: string
  beneficiary: string
  text: string
}

/** Whatever takes faces and comes to an outcome. */
export interface ThrowView {
  dice: ShownDie[]
  /** The faces still missing; null once all are in. */
  waiting: DiceCount | null
  /** On review: what accepting now would make it. */
  outcome: Outcome | null
  odds: Odds | null
  /** What accepting now would cost, refills included. */
  cost: string[]
}

export interface AssistView {
  character: string
  target: string
  skill: string
  hinder: boolean
}

export interface RollView extends ThrowView {
  character: string
  purpose: 'action' | 'setUp' | 'contribution' | 'lead'
  attribute: string | null
  text: string
  beneficiary: string | null
  /** The character's own dice, before set-ups, contributions and Assistance. */
  own: DiceCount
  /** The ids of the set-ups that join this roll. */
  setUps: string[]
  assist: AssistView | null
  /** The odds if somebody stepped in; null once nobody can. */
  ifAssisted: { help: Odds; hinder: Odds } | null
  /** What the dice say, once all faces are in. The GM may have ruled another outcome. */
  read: { value: number; outcome: Rung } | null
  shift: number | null
  /** On a set-up on review. */
  consequence: Consequence | null
}

export interface ContributionView {
  character: string
  attribute: string | null
  dice: ShownDie[]
  outcome: Rung
  cost: string[]
}

export interface ChallengeView {
  leader: string
  text: string
  members: string[]
  assists: AssistView[]
  /** Who may still assist, and who may still be assisted. */
  assisters: string[]
  assistable: string[]
  contributions: ContributionView[]
  /** What those contributions add to the leader's roll. */
  bonus: DiceCount
}

export interface OpenTool extends ThrowView {
  /** The final wording or narration of an accept that has just been undone. */
  undoneText: string
}

interface SubjectView extends OpenTool {
  player: string
  text: string
  elementKind: ElementKind
  /** The wording of the element that it elaborates or changes. */
  about: string | null
}

export interface ProposalView extends SubjectView {
  kind: 'proposal'
  replace: boolean
  voting: boolean
  votes: { player: string; withholds: boolean; counter: string }[]
  /** The chance of passing as described, as things stand and if one more giver withheld. */
  chance: { now: number; oneFewer: number | null }
}

export interface InviteView extends SubjectView {
  kind: 'invite'
  answer: { player: string; text: string } | null
  suggestion: { text: string; accepted: boolean } | null
}

export interface DeusView extends OpenTool {
  kind: 'deus'
  player: string
  count: number
  subtract: boolean
  /** Whose roll it shifts; null for a roll of another game. */
  character: string | null
  outside: { value: number; target?: number; under?: boolean } | null
  overruled: boolean
  /** The target before and after, once the total is known. */
  shift: { total: number; from: number; to: number; rung: Rung | null } | null
}

export type ToolView = ProposalView | InviteView | DeusView

export interface LooseThrow {
  id: number
  time: string
  dice: ThrownDie[]
  source: Source
}

export interface TrayView extends TrayStatus {
  settings: TraySettings | null
  /** Oldest first. */
  loose: LooseThrow[]
}
