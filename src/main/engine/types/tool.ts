/** What the narrative tools have in common. */
import type { ElementKind } from '../../../shared/game'
import type { Slots } from './dice'

export interface ToolBase {
  /** The activity's id. */
  id: string
  /** Whose it is. */
  player: string
  /** Empty while it has no dice to throw. */
  slots: Slots
}

export interface Reassignment {
  from: string
  to: string
  /** Of a Proposal whose vote has been called. */
  givers?: string[]
}

export interface Subject {
  player: string
  element: string
  isNew: boolean
  /** Null leaves an existing element's kind as it is. */
  elementKind: ElementKind | null
  /** The Proposal, or the Invite's question. */
  text: string
  /** Of a new element. */
  name?: string
  /** It is the first thing on this character's page. */
  character?: string
  /** It takes the place of a fact that it repeats whole. In format 1, none did. */
  restates?: true
}

export interface Settling {
  /** Only from before format 4: a rewording takes the place of the GM's own facts too. */
  rewordsAll?: true
}
