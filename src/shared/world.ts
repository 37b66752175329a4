/** The World, as the screens and the exports have it. */
import type { ElementKind } from './game'
import type { Named } from './links'
import type { Entry } from './log'
import type { MarkdownNode } from './markdown'

export interface ToldFact {
  /** The id of the entry that established it. */
  entry: string
  /** As it was written. Empty if nobody has written it down. */
  text: string
  markdown: boolean
  /** Its text without markup. */
  words: string
  /** Their ids. */
  pictures: string[]
  /** What to draw. On a page every fact has one; elsewhere, only one with Markdown or pictures. */
  body?: MarkdownNode[]
  /** A player had a hand in it, so it cannot be hidden. */
  played: boolean
  /** Who established it, and how: "Proposed by Ana". */
  credit: string
  session: number
  /** "session 2", or "after session 2" if it was between sessions. */
  when: string
  /** ISO 8601, UTC. */
  time: string
  /** Its session's time zone. */
  zone?: string
  /** It stays secret even if its element is revealed. */
  secret: boolean
  /** If it was once a secret: the session in which it came out. */
  revealed: number | null
  /** The id of the entry that the GM took it from. */
  from: string | null
}

export interface ToldElement {
  id: string
  kind: ElementKind
  /** Empty until somebody gives it one. */
  name: string
  aliases: string[]
  tags: string[]
  /** Whose page it is. */
  character: string | null
  /** Its facts in plain words, run together. */
  wording: string
  retired: boolean
  secret: boolean
  facts: ToldFact[]
  /** The ids of the entries that made and changed it, oldest first. */
  history: string[]
}

export interface WorldElement extends Omit<ToldElement, 'history'> {
  /** The ids of the other elements that its facts mention. */
  links: string[]
  history: Entry[]
}

export interface WorldPage {
  /** The newest that match, newest first. */
  elements: WorldElement[]
  more: boolean
}

/** Enough of an element, or of a character, to know it by in a list. */
export interface Listed extends Named {
  kind: ElementKind | null
  /** The start of its wording. */
  excerpt: string
}

export interface Listing {
  /** The best matches first; with no search, by name, and then the nameless, newest first. */
  listed: Listed[]
  more: boolean
  /** How many match, whatever `kind` was asked for. */
  counts: Record<ElementKind, number>
  /** In the whole World. */
  nameless: number
  /** Those of all that match, whatever `tag` was asked for. The commonest come first. */
  tags: string[]
}

export interface WikiPage {
  about: Listed
  /** Null for a character of whom nothing has been written. */
  element: ToldElement | null
  /** Tags that a reveal held back. */
  secretTags: string[]
  /** Aliases that a reveal held back, or that came with a secret element merged into this one. */
  secretNames: string[]
  /** It can be made secret, as the table has had no hand in it. */
  concealable: boolean
  /** The entries that its facts were taken from. */
  sources: Entry[]
  /** What its facts mention, and what mentions it in theirs. */
  ties: Listed[]
}

/** As much of a page as a phone is sent at once. */
export interface PhonePage {
  about: Listed
  tags: string[]
  facts: Pick<ToldFact, 'entry' | 'body' | 'credit' | 'when'>[]
  more: boolean
  ties: Listed[]
}

export interface TieMap {
  nodes: Listed[]
  /** Places in `nodes`. */
  ties: [number, number][]
  /** There are more than a map can show. */
  cut: boolean
}

/** Something that the GM has prepared, and the table does not know. */
export interface PadItem {
  is: 'note' | 'fact' | 'element'
  /** Of its entry, or of the element. */
  id: string
  element: string | null
  title: string
  text: string
  /** A note's. */
  entry?: Entry
}

export interface Pad {
  /** Notes and then secrets, each newest first. */
  items: PadItem[]
  more: number
  /** Secrets from imported notes, which are too many to list. */
  imported: number
}
