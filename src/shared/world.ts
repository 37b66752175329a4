/** The World, as the screens and the exports have it. */
import type { ElementKind } from './game'
import type { Named } from './links'
import type { Entry } from './log'

export interface ToldFact {
  /** The id of the entry that established it. */
  entry: string
  /** Empty if nobody has written it down. */
  text: string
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

export interface WorldElement {
  id: string
  kind: ElementKind
  /** Empty until somebody gives it one. */
  name: string
  aliases: string[]
  /** Its facts, run together. */
  wording: string
  retired: boolean
  secret: boolean
  facts: ToldFact[]
  /** The ids of the other elements that its facts mention. */
  links: string[]
  /** The entries that made and changed it, oldest first. */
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
}

export interface WikiPage {
  about: Listed
  /** Null on a character's page. */
  element: WorldElement | null
  /** Aliases that a reveal held back, or that came with a secret element merged into this one. */
  secretNames: string[]
  /** The facts that a rewording would replace, run together. */
  rewordable: string
  /** It can be made secret, as the table has had no hand in it. */
  concealable: boolean
  /** The entries that its facts were taken from. */
  sources: Entry[]
  /** What its facts mention, and what mentions it in theirs. */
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
