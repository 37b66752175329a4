/** What the procedures have in common. */
import type { ShownDie } from '../dice'
import { flag, id, kind, name } from '../fields'
import type { DiceCount, ElementKind, Odds, Outcome } from '../game'

/** Whatever takes faces and comes to an outcome. */
export interface ThrowView {
  /** The activity's id. */
  id: string
  dice: ShownDie[]
  /** The faces still missing; null once all are in. */
  waiting: DiceCount | null
  /** On review: what accepting now would make it. */
  outcome: Outcome | null
  odds: Odds | null
  /** What accepting now would cost, refills included. */
  cost: string[]
}

export interface OpenTool extends ThrowView {
  player: string
  /** The final wording or narration of an accept that has just been undone. */
  undoneText: string
}

/** The fields of a tool that is about an element of the World. */
export const subject = {
  player: id,
  kind,
  element: id.optional(),
  character: id.optional(),
  id: id.optional(),
  name: name.optional(),
  replace: flag,
}

export interface SubjectView extends OpenTool {
  text: string
  elementKind: ElementKind
  /** The wording of the element that it elaborates or changes. */
  about: string | null
  /** Its element's, or empty. */
  name: string
  /** It rewords that element, and does not just add a fact. */
  replace: boolean
}
