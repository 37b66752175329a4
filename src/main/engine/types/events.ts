/**
 * The events. Their shapes on disk are defined separately, in campaign/formats/. An event with an
 * `entry` id makes an entry in the log, and one with an `of` id is an overlay on that entry.
 */
import type { PageKind, Rules, TensionUse } from '../../../shared/game'
import type { ToolKind } from '../../../shared/procedures'
import type { OutsideEvents } from './deus'
import type { FaceEvents, Slots, Whose } from './dice'
import type { MapEvents } from './maps'
import type { PrivateEvents } from './private'
import type { ProcedureEvents } from './procedures'
import type { Amendment, RollTerms } from './roll'
import type { CarriedEntry, CarriedPage } from './snapshot'
import type { State } from './state'
import type { Change, Character, EntryWithChanges, Player } from './table'
import type { TonightEvents } from './tonight'
import type { Reassignment, Subject } from './tool'
import type { SecretEvents, WorldEvents } from './world'

interface RosterEvents {
  playerAdded: { player: Player }
  playerEdited: { player: Player }
  seatsOrdered: { players: string[] }
  characterAdded: { character: Character }
  characterEdited: { character: Character }
}

export interface SessionEvents {
  rulesSet: { entry: string; rules: Rules }
  sessionStarted: EntryWithChanges & { number: number; away: string[]; zone?: string }
  /** Unless it `endsScene`, the running scene goes on in the next session. */
  sessionEnded: { entry: string; endsScene?: true }
  presenceSet: EntryWithChanges & { player: string; present: boolean }
  /** The player is retired, and the deal is as if they had never been seated. */
  playerRemoved: EntryWithChanges & { player: string }
}

export interface AdjustmentEvents {
  tensionChanged: EntryWithChanges & { text: string }
  poolAdjusted: EntryWithChanges & { text: string }
  marksCleared: EntryWithChanges
  /** The GM's own list, which the log leaves out. */
  tensionUsesSet: { uses: TensionUse[] }
}

export interface Strike {
  of: string
  text: string
  changes: Change[]
}

/** Changes to whatever is open, of any procedure. */
interface PlayEvents {
  toolCancelled: { tool: ToolKind }
  toolRefiled: Pick<Subject, 'element' | 'character' | 'name'>
  described: {
    character: Whose
    text?: string
    elementKind?: PageKind
    name?: string
    replace?: boolean
  }
  toolReassigned: Reassignment
  rollReassigned: { from: string; terms: RollTerms; slots: Slots }
  assisterChanged: { target: string; character: string; skill: string }
  /** Hides or shows an open roll. An accepted roll is hidden by flagging its entry. */
  rollHidden: { character: string; hidden: boolean }
  narrated: { activity: string; text: string }
  /** Sets aside the open tool or, if there is none, the whole action. */
  threadSetAside: { thread: string }
  /** `absent` lists the players whose vote or answer is dropped. */
  threadResumed: { thread: string; absent: string[] }
  /** Like a cancelled challenge, it has an entry if contributions had been accepted. */
  threadDropped: { thread: string; entry: string | null }
}

/** Notes and scenes, and later changes to any entry. */
interface EntryEvents {
  noteWritten: {
    entry: string
    text: string
    gmOnly: boolean
    after?: string
    /** The players who get it, though it is `gmOnly`. */
    to?: string[]
    /** The player who wrote it. With `to`, it is their whisper. */
    by?: string
    /** The whisper that it answers. */
    answers?: string
    /** The note that it is a copy of. */
    from?: string
  }
  /** `page` is the page that was prepared for it. `after` places it after an earlier entry. */
  sceneSet: { entry: string; text: string; page?: string; after?: string }
  entryEdited: { of: string; field: string; text: string }
  entryFlagged: { of: string; starred?: boolean; gmOnly?: boolean; pinned?: boolean }
  rollAmended: Amendment
  entryStruck: Strike
}

interface PlayedFields
  extends
    RosterEvents,
    SessionEvents,
    AdjustmentEvents,
    ProcedureEvents,
    PlayEvents,
    FaceEvents,
    EntryEvents,
    WorldEvents,
    TonightEvents,
    MapEvents,
    OutsideEvents,
    PrivateEvents,
    SecretEvents {
  /** The state when the snapshot was taken. In a clean copy, this makes no entry. */
  volumeOpened: { entry: string | null; state: State; zone?: string }
}

type Played = { [T in keyof PlayedFields]: { type: T } & PlayedFields[T] }[keyof PlayedFields]

/** The events that make an entry which can be packed into another file. */
export type PackedEvent = Exclude<
  Extract<Played, { entry: string | null }>,
  { type: 'pageWritten' | 'hidden' | 'confided' | 'factEdited' }
>

export type Overlay = Extract<Played, { of: string | null }>

/** The data that a carried entry is described from. Its event is never applied. */
export interface Packed {
  session: number
  /** The players who took part. */
  players: string[]
  event: PackedEvent
  /** The parts of the state that are needed to describe it. */
  before?: Partial<State>
  overlays?: Overlay[]
  /** The entry's texts by field. They are left out of `event` and `overlays`. */
  texts: Record<string, string>
}

interface EventFields extends PlayedFields {
  pageCarried: CarriedPage
  entryCarried: CarriedEntry & { packed?: Packed }
}

export type EventType = keyof EventFields

export type EventOf<Type extends EventType> = { [T in Type]: { type: T } & EventFields[T] }[Type]

export type GameEvent = EventOf<EventType>

export type LoggedEvent = Extract<GameEvent, { entry: string | null }>
