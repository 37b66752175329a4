/**
 * What happened, as facts. These are stored in campaign files, so a released shape never changes
 * without a new format version. An event with an `entry` id makes an entry in the log.
 */
import type {
  Consequence,
  DeusOutcome,
  DiceCount,
  ElementKind,
  InviteOutcome,
  ProposalOutcome,
  Rules,
  Rung,
  Size,
  Source,
} from '../../shared/game'
import type {
  Assist,
  Change,
  Character,
  Deus,
  DeusRuling,
  Player,
  RollRuling,
  RollTerms,
  Slots,
  Subject,
  Verdict,
  Vote,
} from './state'

/** Whose open roll an event addresses; null is the open tool. */
type Whose = string | null

interface Booked {
  entry: string
  changes: Change[]
}

interface EventFields {
  playerAdded: { player: Player }
  playerEdited: { player: Player }
  seatsOrdered: { players: string[] }
  characterAdded: { character: Character }
  characterEdited: { character: Character }
  rulesSet: { entry: string; rules: Rules }

  sessionStarted: Booked & { number: number; away: string[] }
  sessionEnded: { entry: string }
  presenceSet: Booked & { player: string; present: boolean }
  poolAdjusted: Booked & { text: string }

  proposalOpened: { subject: Subject; replace: boolean }
  voteCast: { vote: Vote }
  /** Only a contested vote: a unanimous one goes straight to `proposalSettled`. */
  voteCalled: { givers: string[] }
  proposalSettled: Booked & { outcome: ProposalOutcome; wording: string }
  inviteOpened: { subject: Subject }
  inviteAnswered: { player: string; text: string }
  changeSuggested: { text: string; accepted: boolean }
  inviteSettled: Booked & { outcome: InviteOutcome; wording: string }
  deusOpened: Omit<Deus, 'kind' | 'slots' | 'ruling'> & { dice: number }
  deusRuled: { ruling: DeusRuling }
  deusSettled: Booked & {
    /** The signed total. */
    shift: number
    /** The target's value before and after, and for a d8 roll its outcome before and after. */
    values: [number, number]
    rungs: [Rung, Rung] | null
    /** What the dice said; null for another game's roll with no target. */
    read: DeusOutcome | null
    outcome: DeusOutcome
    narration: string
  }
  toolCancelled: { tool: 'proposal' | 'invite' | 'deus' }

  rollOpened: { terms: RollTerms; dice: DiceCount }
  rollChanged: { terms: RollTerms; slots: Slots }
  rollRuled: { character: string; ruling: RollRuling }
  /** An action roll, a set-up, or the leader's roll that ends a challenge. */
  rollSettled: Verdict & { entry: string; character: string; consequence: Consequence | null }
  rollCancelled: { character: string }
  challengeOpened: { leader: string; members: string[]; text: string }
  challengeChanged: { leader: string; members: string[]; text: string }
  contributionSettled: Verdict & { character: string; bonus: DiceCount }
  /** It has an entry if contributions had been accepted, since what they cost stays paid. */
  challengeCancelled: { entry: string | null }
  assistPromised: { assist: Assist }
  assistWithdrawn: { target: string }
  described: { character: Whose; text?: string; elementKind?: ElementKind }

  /** Each face is [size, index, face]. */
  facesEntered: { character: Whose; source: Source; faces: [Size, number, number][] }
  /** Corrections, cleared faces and moved throws all state the dice as they now lie. */
  facesChanged: { character: Whose; how: 'corrected' | 'cleared' | 'moved'; slots: Slots }

  tensionChanged: Booked & { text: string }
  marksCleared: Booked
  setUpDiscarded: Booked

  noteWritten: { entry: string; text: string; gmOnly: boolean }
  sceneSet: { entry: string; text: string }
  /** These two are laid over the entry `of`. */
  entryEdited: { of: string; field: string; text: string }
  entryFlagged: { of: string; starred?: boolean; gmOnly?: boolean }
  elementEdited: {
    entry: string
    element: string
    text?: string
    elementKind?: ElementKind
    retired?: boolean
  }
}

export type EventType = keyof EventFields
export type EventOf<Type extends EventType> = { [T in Type]: { type: T } & EventFields[T] }[Type]
export type GameEvent = EventOf<EventType>
