/** What a window shows. It is small, and is sent whole after every change. */
import type { DiceCount, Rules, Source, TensionUse } from '../game'
import type { Entry } from '../log'
import type { MapStatus } from '../world/maps'
import type { WhisperView } from '../phones/mine'
import type { Options } from './options'
import type { ProcedureKind, ToolView } from '../procedures'
import type { ChallengeView } from '../procedures/challenge'
import type { RollView, SetUpView } from '../procedures/roll'
import type { TraySettings } from '../requests/queries'
import type { AwaitedPlayer, Invitation, SeatsView, SeatView } from '../phones/seats'
import type { Stage, Turn } from './stage'
import type { FoundDie, ThrownDie, TrayStatus } from '../dice/readers'
import type { JobView } from '../work'

/** The host gives each window a role, which decides what it sees and what it may send. */
export type Role = 'gm' | 'display'

export interface View {
  /** Rises with every change; a window ignores an older view. */
  revision: number
  role: Role | 'seat'
  game: GameView | null
  /** Null on the table display. */
  tray: TrayView | null
  /** The table display: how far it is turned, clockwise, and whether one is open. */
  display: { turn: Turn; open: boolean }
  /** For the GM, while phones are on. */
  seats: SeatsView | null
  /** For a phone, or a display that has joined as one does. */
  seat: SeatView | null
  /** The players with phones whom the table is waiting for. */
  awaited: AwaitedPlayer[]
  /** For the table display, while the GM has it show how to join. */
  invitation: Invitation | null
  /** For the GM: long work that is under way. */
  jobs: JobView[]
  /** The latest unprompted message for the GM. */
  notice: Notice | null
}

export interface Notice {
  id: number
  message: string
  /** The id of a damaged campaign, of which a recovered copy can be made. */
  damaged?: string
  /** The id of a campaign at its size limit, which can play on in a new volume. */
  full?: string
  /** Phones can be turned on again. */
  phones?: boolean
  /** The notice stays up exactly as long as it is in the view. */
  standing?: boolean
}

export interface GameView {
  id: string
  /**
   * The id that the campaign was opened under. It stays the same if play moves to a rescued copy.
   */
  sitting: string
  name: string
  /** Sent back with commands, so that the host knows which prompt their sender had seen. */
  promptId: string
  /** Changes when the log or the World does. */
  storyRevision: number
  /** For the GM: changes whenever a page's name may have changed. */
  namesRevision: number
  /** Why the campaign cannot be written to, or null. */
  readOnly: string | null
  rules: Rules
  /** How many sessions have been started. */
  sessions: number
  session: SessionView | null
  players: PlayerView[]
  characters: CharacterView[]
  tension: number
  /** Empty on the table display. */
  tensionUses: TensionUse[]
  /** The running clocks. */
  clocks: ClockView[]
  /** Empty except in the GM's view. */
  tonight: TonightView
  stage: Stage
  setUps: SetUpView[]
  tool: ToolView | null
  challenge: ChallengeView | null
  rolls: RollView[]
  /** The titles of the open activities, topmost first: “Ana’s Invite”, “Wren’s roll”. */
  openTitles: string[]
  /** What has been set aside, oldest first. */
  threads: ThreadView[]
  /** The character whose roll, or whose row of a challenge, takes the next faces. */
  highlight: string | null
  /** The open session's latest public entry. */
  latest: Entry | null
  /** For the GM: a GM-only note or a secret fact written after `latest`. */
  secret: Entry | null
  /** For the GM: if `secret` is a condition, the other characters who took it in the same step. */
  sharers?: string[]
  /** For the GM: the pictures that are maps. */
  maps?: MapStatus[]
  /** For the GM: the whispers that wait, oldest first. */
  whispers?: WhisperView[]
  /** The names of the steps that undo and redo would take. */
  undo: string | null
  redo: string | null
  /** Null on the table display, which can do nothing. */
  options: Options | null
}

export interface SessionView {
  number: number
  /** Nothing has happened in the session yet. */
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
  /** The name, with a number if somebody else has it too. */
  label: string
  gm: boolean
  retired: boolean
  present: boolean
  /** Null if not dealt in. */
  dice: number | null
  /** How many of those dice the open tool would take. */
  pledged: number
  /** The player has not had the spotlight lately. */
  quiet: boolean
}

export interface CharacterView {
  id: string
  name: string
  label: string
  /** Null for somebody whom the GM runs, with no seat. */
  player: string | null
  retired: boolean
  /** The first picture on their page that the table has been shown. */
  portrait: string | null
  /** The table has not met this character, who appears only in the GM's view. */
  secret?: true
  /** An `untried` attribute gets its rating from the number of dice in its next roll. */
  attributes: { name: string; rating: number; untried?: true }[]
  skills: { name: string; marks: number }[]
  conditions: string[]
}

export interface ClockView {
  id: string
  name: string
  /** Null for a plain counter. */
  size: number | null
  value: number
  secret: boolean
}

/** A page that is played as a scene. */
export interface SceneView {
  id: string
  name: string
  /** The title that the table has for it, or will get. */
  title: string
  isTitleSeen: boolean
}

export interface TonightView {
  plan: SceneView[]
  /** The scenes that this session has started, or has taken over from the last one. */
  played: SceneView[]
  /** The id of the running scene's page. Between sessions, that scene waits for the next. */
  running: string | null
  /** Changes whenever a loose end is closed, or that is undone. */
  lastClosedEnd: string | null
  /** The id of the current scene's page. */
  page: string | null
  /** The characters who suffer the consequences of the roll that was just accepted. */
  sufferers: string[]
  /** Conditions that have been given before, the latest first. */
  usedConditions: string[]
  retiredClocks: ClockView[]
}

export interface ThreadView {
  id: string
  kind: ProcedureKind
  /** "Ana’s Invite" */
  title: string
  /** What the thread is about. */
  text: string
  /** The session in which it was set aside. */
  session: number
}

export interface LooseThrow {
  id: number
  time: string
  dice: ThrownDie[]
  /** The id of each die, as the journal records it. */
  names: string[]
  source: Source
  /** The owner of the reader. */
  player: string | null
  /**
   * The owner's character, if that character's roll is waiting for dice or has yet to be opened.
   */
  row: string | null
  /** How many dice that roll, or the open tool, still needs from the owner. */
  room: DiceCount | null
  /** The table is waiting for somebody else's dice. */
  isOutOfTurn: boolean
  /** The throw is old, or there are too many to show, so it is folded away. */
  folded: boolean
}

export interface ReaderView extends TrayStatus {
  id: string
  name: string
  /** The reader's owner. */
  player: string | null
  battery: number | null
  settings: TraySettings
}

/** The status fields are those of the reader that most needs attention. */
export interface TrayView extends TrayStatus {
  readers: ReaderView[]
  /** Filled while the GM is searching for Bluetooth dice. */
  found: FoundDie[]
  /** Why no Bluetooth dice can be found. */
  bluetoothProblem: string | null
  /** Oldest first. */
  loose: LooseThrow[]
  /** The id of the throw that the GM most likely wants next. Null if all are old. */
  next: number | null
}
