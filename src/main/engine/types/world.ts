/** The events that the World is made of. */
import type { ElementKind } from '../../../shared/game'

export interface Filing {
  entry: string
  element: string
  name?: string
  aliases?: string[]
  elementKind?: ElementKind
}

/** Who established a fact of an earlier volume, and when. */
export interface Provenance {
  credit: string
  session: number
  when: string
  time: string
  zone?: string
  /** It came from a Proposal or an Invite. */
  played?: true
}

export interface WorldEvents {
  factEstablished: Filing & {
    isNew: boolean
    text: string
    secret: boolean
    from?: string
    /** Tells the note that it was imported from. */
    imported?: string
    /** Only from format 2: it takes the place of an earlier fact that it repeats. */
    restates?: true
    carried?: Provenance
  }
  elementEdited: Filing & {
    text?: string
    retired?: boolean
    secret?: true
    /** It brings the element from another file, and is nobody's edit. */
    carried?: true
  }
  elementsMerged: { entry: string; element: string; from: string }
}

/** A fact has both `element` and `target`, its entry. A note has only `target`. */
export type Revealed = { element?: string; target?: string; character?: string; aliases?: string[] }

export interface SecretEvents {
  revealed: { entry: string } & Revealed
}
