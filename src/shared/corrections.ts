/** Amending and striking, as the screen shows them before it asks. */
import type { ShownDie } from './dice'
import type { Consequence, Outcome } from './game'

export interface ThrowResult {
  dice: ShownDie[]
  outcome: Outcome
  /** Of a set-up. */
  consequence: Consequence | null
}

export interface AmendableRow extends ThrowResult {
  /** Null for a Proposal or a Deus Ex Machina. */
  character: string | null
}

export interface CorrectionPreview {
  /** What an amended throw comes to. Null for a strike. */
  result: ThrowResult | null
  /** What changes now in pools, marks, Tension and held dice. */
  changes: string[]
  /** What else follows, in sentences. */
  remarks: string[]
}
