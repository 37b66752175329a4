/**
 * What happened, as facts. Each module declares its own. The shapes on disk are frozen apart from
 * these, in campaign/formats/. An event with an `entry` id makes an entry in the log, and one with
 * an `of` id is laid over that entry.
 */
import type { HandEvents } from './by-hand'
import type { CorrectionEvents } from './corrections'
import type { CurrentEvents } from './current'
import type { FaceEvents } from './faces'
import type { NarrationEvents } from './narration'
import type { ProcedureEvents } from './procedures'
import type { ReassignEvents } from './reassign'
import type { RosterEvents } from './roster'
import type { SecretEvents } from './secrets'
import type { SessionEvents } from './session'
import type { Change } from './state'
import type { ThreadEvents } from './threads'
import type { VolumeEvents } from './volume'
import type { WorldEvents } from './world'
import type { WritingEvents } from './writing'

export interface Booked {
  entry: string
  changes: Change[]
}

interface EventFields
  extends
    RosterEvents,
    SessionEvents,
    HandEvents,
    ProcedureEvents,
    CurrentEvents,
    ReassignEvents,
    NarrationEvents,
    FaceEvents,
    ThreadEvents,
    CorrectionEvents,
    VolumeEvents,
    WritingEvents,
    WorldEvents,
    SecretEvents {}

export type EventType = keyof EventFields
export type EventOf<Type extends EventType> = { [T in Type]: { type: T } & EventFields[T] }[Type]
export type GameEvent = EventOf<EventType>
export type LoggedEvent = Extract<GameEvent, { entry: string | null }>
export type Overlay = Extract<GameEvent, { of: string | null }>
