/** A d8 roll, with its Pressure, its Assistance and its verdict. */
import type { CommandOf } from '../../../shared/commands'
import type { Consequence, DiceCount, PressureRule, Rung } from '../../../shared/game'
import type { Reading, Slots } from './dice'
import type { Change, EntryWithChanges } from './table'

export interface Press {
  text: string
  /** It costs a Tension Token when the roll is accepted. */
  tension: boolean
}

export interface RollTerms {
  character: string
  attribute: string | null
  /** The character's own dice, before set-ups, contributions, Assistance and `presses`. */
  own: DiceCount
  /** The ids of the set-ups that join it. */
  setUps: string[]
  presses: Press[]
  /** The character who is set up, if this roll is a set-up. */
  beneficiary: string | null
  text: string
}

export interface Shift {
  player: string
  shift: number
  /** The Deus Ex Machina's entry. */
  entry: string
}

export interface Roll extends RollTerms {
  /** The activity's id. */
  id: string
  slots: Slots
  /** The accepted Deus Ex Machina, if there was one. */
  deus: Shift | null
  ruling: RollRuling | null
  /** The table sees nothing of this roll. */
  hidden?: true
}

export interface Assist {
  character: string
  target: string
  skill: string
  hinder: boolean
  text: string
  /** It was added after the target's first face was entered. */
  late: boolean
}

export type Overruling = Pick<CommandOf<'overrule'>, 'outcome' | 'consequence'>

/** The GM's ruling on a roll. It holds only while the dice still read as `read`. */
export interface RollRuling {
  read: Rung
  outcome: Rung
  consequence: Consequence
}

/** How a d8 roll was accepted. */
export interface Verdict {
  reading: Reading
  /** The final outcome. It differs from the reading's if the GM overruled. */
  outcome: Rung
  narration: string
  changes: Change[]
}

export interface AcceptedRoll extends Verdict {
  roll: Roll
  assist: Assist | null
  /** The Pressure rule when it was rolled. Its faces are always read by that rule. */
  pressure: PressureRule
  /** Null unless the roll is a set-up. */
  consequence: Consequence | null
  /** What a contribution adds to the leader's roll. */
  bonus: DiceCount | null
  /** The Tension that its outcome has given, net of corrections. */
  tensionGiven: number
  corrected: {
    /** As it was first accepted. */
    was: { slots: Slots; outcome: Rung; consequence: Consequence | null }
    /** The GM amended it, and not only a Deus Ex Machina. */
    byHand: boolean
    reasons: string[]
    /** The net changes of all its corrections. */
    changes: Change[]
  } | null
}

/** `of` is its entry, or null for a contribution to the open Group Challenge. */
export interface RollPlace {
  of: string | null
  character: string
}

/** What an accepted roll should have been. */
export interface Amendment extends RollPlace {
  /** `hand` is the GM's correction. `deus` is a Deus Ex Machina that came late or was struck. */
  cause: 'hand' | 'deus'
  slots: Slots
  deus: Shift | null
  assisted: boolean
  reading: Reading
  outcome: Rung
  consequence: Consequence | null
  bonus: DiceCount | null
  text: string
  changes: Change[]
}

export interface RollEvents {
  rollOpened: { id: string; terms: RollTerms; dice: DiceCount; hidden?: true }
  rollChanged: { terms: RollTerms; slots: Slots }
  rollCancelled: { character: string }
}

export interface PressureEvents {
  pressureSet: { character: string; presses: Press[]; slots: Slots }
}

export interface AssistEvents {
  assistPromised: { assist: Assist }
  assistWithdrawn: { target: string }
}

export interface SetUpEvents {
  setUpDiscarded: EntryWithChanges
}

export interface VerdictEvents {
  rollRuled: { character: string; ruling: RollRuling }
  /** An action roll, a set-up, or the leader's roll that ends a challenge. */
  rollSettled: Verdict & {
    entry: string
    character: string
    consequence: Consequence | null
    hidden?: true
  }
}
