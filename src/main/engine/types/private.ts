/** Facts that only some players are shown. */
import type { PageKind } from '../../../shared/game'
import type { Content, FactCopy } from './world'

export interface PrivateEvents {
  /** Each player in `to` gets the copies. `name` is set if the table has no name for the page. */
  confided: {
    entry: string
    element: string
    to: string[]
    copies: FactCopy[]
    name?: string
    elementKind?: PageKind
  }
}

/** How one player got their private copy of a fact. */
export interface PrivateCopyTerms {
  /** The entry that showed it. */
  entry: string
  player: string
  /** The name and kind that the player was given for the page. */
  name?: string
  elementKind?: PageKind
  /** The secret page that it was on before a merge, which the player still sees as separate. */
  apart?: string
}

export interface PrivateCopy extends PrivateCopyTerms {
  copy: { id: string; fact: { content: Content } }
}
