/** The events that the World is made of. */
import type { PageKind } from '../../../shared/game'

/** A link or an embed: its target as written, and the kind and id of what it resolves to. */
export type Link = [target: string, is: 'element' | 'character' | 'picture', id: string]

/** The content of a fact. */
export interface Content {
  text: string
  markdown?: true
  links?: Link[]
  pictures?: string[]
}

/** The table amended or changed a fact from play, and its final wording is not yet written. */
export interface Alteration {
  how: 'amended' | 'changed'
  change: string
}

/** The players' own words for a fact from play. */
export interface Wording {
  text: string
  altered?: Alteration
}

export interface PageFields {
  entry: string
  element: string
  name?: string
  aliases?: string[]
  tags?: string[]
  elementKind?: PageKind
}

/** Only from format 3: a part of a note, and the fact that it became. */
export interface RecordedPart {
  fact: string
  sum: string
  heading: string
  secret: boolean
  /** A checksum of what the fact showed when it was exported to a vault. */
  shown?: string
}

/** A link or an embed, by its target as written. */
export type NoteReference = [target: string, embeds: boolean]

/** A note as it was last imported. Only the GM's copy of a campaign has it. */
export interface NoteRecord {
  id: string
  vault: string
  path: string
  name: string
  aliases: string[]
  tags: string[]
  kind?: PageKind
  secret: boolean
  /** A checksum of the file's text. With `references`, it saves parsing an unchanged note again. */
  sum?: string
  references?: NoteReference[]
  /** Its file's text: `head`, its document from the offset `from` on, and `tail`. */
  verbatim?: [head: string, from: number, tail: string]
  /** Where its pictures lie in its vault. */
  pictures?: [path: string, id: string][]
  /** Those of its pictures that lie in a folder for the GM. */
  heldPictures?: string[]
  /** Aliases and tags that were removed from the note. They stay while the table has them. */
  dropped?: string[]
  /** The note's file is gone. This says what became of its page. */
  gone?: 'retired' | 'kept'
  /** Identifies the export, if the note comes from a vault that Commonpool wrote. */
  stamp?: string
  /** Only from format 3. */
  public?: boolean
  parts?: RecordedPart[]
}

/** A fact that is new or has changed. Fields that are left out stay as they were. */
export interface WrittenFact {
  id: string
  /** The fact that it follows, or null for the top of the page. */
  after?: string | null
  /** The white space before it, if that is not the usual blank line. */
  gap?: string
  text?: string
  /** In place of `text`: the stretch of its old text that has changed, and what stands there now. */
  splice?: [start: number, end: number, text: string]
  links?: Link[]
}

/** How a document differs from the one before it. */
export interface DocumentChange {
  facts?: WrittenFact[]
  removed?: string[]
  /** The white space after the last fact. */
  end?: string
  /** The pictures that its GM-only parts use. */
  heldPictures?: string[]
}

export interface WorldEvents {
  /** Only the GM's side of the page changes. A page that this event creates is secret. */
  pageWritten: PageFields &
    DocumentChange & {
      retired?: boolean
      /** The note that it is from. */
      imported?: NoteRecord
      /** That note's text, if the document differs from it. The next sync merges from there. */
      noteText?: string
      /** One undo takes it back together with the writing just before it. */
      continues?: true
    }
  /** The table's copies of these facts are taken back, and so are these aliases and tags. */
  hidden: { entry: string; element: string; facts: string[]; aliases?: string[]; tags?: string[] }
  factEstablished: PageFields &
    Content & {
      isNew: boolean
      secret: boolean
      /** The fact that it follows, or null for the top of the page. */
      after?: string | null
      /** The table's copy, if its links had to be resolved as they stood then. */
      copy?: Content
      from?: string
      /** The player who offered it. */
      by?: string
      /** Identifies the note that it was imported from. */
      imported?: string
      /** Only from format 2: it takes the place of an earlier fact that it repeats. */
      restates?: true
    }
  /** An entry in the page's history, and also an overlay on the fact's own entry. */
  factEdited: {
    entry: string
    of: string
    element: string
    /** For a fact from play, and for any before format 4: it is as if it had always said this. */
    content?: Content
    /** For a fact of the GM's document. With a `copy`, the table gets that in place of its own. */
    rewritten?: Content
    copy?: Content
    /** Its words before, if they change. */
    was?: string | Wording
    secret?: boolean
    after?: string | null
    /** The page that it is moved from. */
    from?: string
    removed?: true
  }
  elementEdited: PageFields & {
    text?: string
    retired?: boolean
    secret?: true
    autoLink?: boolean
    /** The table's name for it. Null gives them the real one. */
    shownAs?: string | null
    /** It is this character's page, and follows their sheet. */
    character?: string
    /** Only from format 3: the note that this edit, and the facts that follow it, are from. */
    imported?: NoteRecord & Required<Pick<NoteRecord, 'public' | 'parts'>>
    /** Only from format 3: those of its new aliases and tags that are secret. */
    unsaid?: { aliases: string[]; tags: string[] }
    /** Only from format 2: the event carries the page over from another file, and is no edit. */
    carried?: true
  }
  elementsMerged: { entry: string; element: string; from: string }
}

export interface FactCopy {
  fact: string
  content: Content
}

/** Showing a fact sets `element` and `target` (its entry). Showing a note sets only `target`. */
export interface Revealed {
  element?: string
  target?: string
  character?: string
  /** What the table gets. Before format 4 there are none, and it gets the `facts` as they stand. */
  copies?: FactCopy[]
  /** Only before format 4. If it is left out, a secret page shows all facts that are not secret. */
  facts?: string[]
  /** The name and kind that the table now has for the page. */
  name?: string
  elementKind?: PageKind
  /** The player who passes on what they alone had. */
  by?: string
  /** It was shown by an import, which the log does not list. */
  imported?: true
  aliases?: string[]
  tags?: string[]
}

export interface SecretEvents {
  revealed: { entry: string } & Revealed
}
