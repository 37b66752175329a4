/** The events that the World is made of. */
import type { ElementKind } from '../../../shared/game'

export interface Filing {
  entry: string
  element: string
  name?: string
  aliases?: string[]
  elementKind?: ElementKind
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
  }
  elementEdited: Filing & {
    text?: string
    retired?: boolean
    secret?: true
    /** Only from format 2: it brings the element from another file, and is nobody's edit. */
    carried?: true
  }
  elementsMerged: { entry: string; element: string; from: string }
}

/** A fact has both `element` and `target`, its entry. A note has only `target`. */
export type Revealed = { element?: string; target?: string; character?: string; aliases?: string[] }

export interface SecretEvents {
  revealed: { entry: string } & Revealed
}
