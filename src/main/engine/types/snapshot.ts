/** What a new volume and a clean copy start from. These are all that they know of their past. */
import type { ElementKind } from '../../../shared/game'
import type { Entry } from '../../../shared/log'
import type { State } from './state'
import type { Content, NoteRecord } from './world'

/** Who established a fact, and when. */
export interface Provenance {
  credit: string
  session: number
  /** "session 2", or "after session 2". */
  when: string
  time: string
  zone?: string
}

export interface CarriedFact extends Provenance, Content {
  /** Where it stands on its page. */
  place: number
  secret: boolean
  /** It came from a Proposal or an Invite. */
  played: boolean
  from?: string
  imported?: string
}

/** How a session left things. */
export interface SessionEnd {
  cast: string[]
  waiting: string[]
  standing: string[]
}

/** An entry in words, without what can be worked out again. */
export type CarriedEntry = Omit<
  Entry,
  'id' | 'time' | 'element' | 'pinned' | 'struck' | 'correctable'
>

export interface SnapshotEvents {
  /** The table as it stood. A clean copy's makes no entry. */
  volumeOpened: { entry: string | null; state: State; zone?: string }
  pageCarried: {
    entry: string
    element: string
    /** Of the elements that were merged into it. */
    formerIds: string[]
    name: string
    aliases: string[]
    /** Those of `aliases` that the table has not been told. */
    unsaid: string[]
    mergedNames: string[]
    /** What it was called while it was secret. */
    formerNames: string[]
    tags: string[]
    unsaidTags: string[]
    character: string | null
    autoLink: boolean
    /** It stands, and is known unless it is secret, even with no fact to show. */
    kept: boolean
    elementKind: ElementKind
    retired: boolean
    secret: boolean
    played: boolean
    notes?: NoteRecord[]
  }
  /** An entry of the log, a fact of the World, or both. */
  entryCarried: {
    entry: string
    element?: string
    told?: CarriedEntry
    fact?: CarriedFact
    /** The session in which the table learned of it, if it was once a secret. */
    revealed?: number
    ended?: SessionEnd
  }
}
