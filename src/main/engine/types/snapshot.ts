/** What a new volume or a clean copy carries over from another file. */
import type { PageKind } from '../../../shared/game'
import type { Entry } from '../../../shared/log'
import type { PrivateCopyTerms } from './private'
import type { Alteration, Content, DocumentChange, NoteRecord } from './world'

/** Who established a fact. Players are given by id. */
export type Credit =
  | { kind: 'gm' | 'notes' | 'rewording' | 'volume' }
  | { kind: 'proposal'; player: string; replace: boolean; objectors: string[] }
  | { kind: 'invite'; player: string; answerer: string }
  | { kind: 'passed' | 'offered'; player: string }

/** Who established a fact, and when. */
export interface Provenance {
  /** Format 3 carried it as a sentence. */
  credit: Credit | string
  session: number
  when: 'before' | 'during' | 'after'
  /** ISO 8601, UTC. */
  time: string
  zone?: string
}

/** The table's copy of a carried fact. Fields that are left out are as on the GM's side. */
export interface CarriedCopy {
  place: number
  content?: Content
  /** What the GM's side said when it was shown. */
  source?: Content
  provenance?: Provenance
  /** Its links were fixed when it was shown. */
  isFixed?: true
  /** The fact is no longer in the GM's document. */
  leftBehind?: true
}

export interface CarriedFact extends Provenance, Content {
  /** Where it stands on its page. */
  place: number
  secret: boolean
  /** It came from a Proposal or an Invite. */
  played: boolean
  from?: string
  imported?: string
  /** Whether it is GM only. If this is left out, `secret` decides. */
  marked?: boolean
  written?: true
  gap?: string
  /** A change from play that is described after its `text`. */
  altered?: Alteration
  /** Another fact has replaced it, so it appears only in the log. */
  former?: true
  /** The entry in this file that showed it, and its position among that entry's facts. */
  shownBy?: [entry: string, place: number]
  /** Null if the table has none. If this is left out, the table has the fact unless it is secret. */
  copy?: CarriedCopy | null
}

/** One player's copy of a fact. `source` is what the GM's side said when it was shown. */
export interface CarriedPrivateCopy extends PrivateCopyTerms {
  fact: string
  content: Content
  source: Content
  provenance: Provenance
}

/** How a session left things. */
export interface SessionEnd {
  cast: string[]
  waiting: string[]
  standing: string[]
}

/** An entry as format 3 carried it: finished text, without the fields that can be derived. */
export type TextOnlyEntry = Omit<
  Entry,
  'id' | 'time' | 'element' | 'pinned' | 'struck' | 'correctable' | 'outsideRoll' | 'filled'
>

export interface CarriedPage {
  entry: string
  element: string
  /** The ids of the pages that were merged into it. */
  formerIds: string[]
  /** Those of `formerIds` that the table has known. */
  shownIds?: string[]
  name: string
  aliases: string[]
  /** Those of `aliases` that are secret. */
  unsaid: string[]
  mergedNames: string[]
  /** What it was called while it was secret. */
  formerNames: string[]
  tags: string[]
  unsaidTags: string[]
  character: string | null
  autoLink: boolean
  /** The page exists even if it has no facts, and is known unless it is secret. */
  kept: boolean
  elementKind: PageKind
  retired: boolean
  secret: boolean
  played: boolean
  notes?: NoteRecord[]
  /** By a note's id: its text at its last import. */
  noteTexts?: [note: string, text: string][]
  /** The GM has written its document. */
  document?: Pick<DocumentChange, 'end' | 'heldPictures'>
  /** The id, name and kind that the table has, where they differ from the GM's. */
  shown?: { id?: string; name?: string; chosenName?: string; kind?: PageKind }
  /** Its place in the table's order of pages, if that may not be the order that they come in. */
  shownAt?: number
  /** The entries in this file that reworded it, and those that first showed it. */
  wordings?: string[]
  introductions?: string[]
  confided?: CarriedPrivateCopy[]
}

/** An entry of the log, a fact of the World, or both. */
export interface CarriedEntry {
  entry: string
  element?: string
  /** Only from format 3, as is `ended`. */
  told?: TextOnlyEntry
  fact?: CarriedFact
  /** The session in which the table learned of it, if it was once a secret. */
  revealed?: number
  ended?: SessionEnd
}
