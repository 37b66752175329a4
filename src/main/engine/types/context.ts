/** What the rules can read besides the state: the log, the World, ids and dice. */
import type { PageKind, Sides } from '../../../shared/game'
import type { GameEvent, LoggedEvent, Overlay } from './events'
import type { PrivateCopy } from './private'
import type { State } from './state'
import type { Content, DocumentChange, FactCopy, Link, Wording } from './world'

/** An entry of the log, as the events that made and changed it. */
export interface PastEntry {
  id: string
  /** Its place in the log, from 0. */
  index: number
  /** In milliseconds since 1970. */
  time: number
  session: number
  before: State
  event: LoggedEvent
  /** Later edits, flags and corrections, oldest first. */
  overlays: Overlay[] | null
}

/** The parts of a page that the rules read. */
export interface PageInfo {
  /** Its id today, which a merge may have changed. */
  id: string
  /** The id that the table has for it. */
  shownId: string
  secret: boolean
  isKnown: boolean
  kind: PageKind
  shownKind: PageKind
  names: {
    name: string
    /** The name that the table has for the page, or would get. */
    shown: string
    /** The name that the GM has chosen for the table. */
    shownAs: string | null
    own: readonly string[]
    known: readonly string[]
    merged: readonly string[]
    secret: readonly string[]
  }
  /** A Proposal or an Invite has been about it. */
  played: boolean
  tags: { own: readonly string[]; known: readonly string[]; heldBack: readonly string[] }
  retired: boolean
  /** The character whose page it is. */
  character: string | null
  /** The GM's Markdown. */
  document: string
  /** A fact that is on the GM's side of the page. */
  fact(id: string): FactInfo | undefined
  /** The table's copy of a fact, if it has one. */
  copy(id: string): { fact: FactInfo } | undefined
  copies: { standing: readonly unknown[]; ever(id: string): unknown }
  /** The private copies that players have, oldest first. */
  privateCopies: { all: readonly PrivateCopy[]; of(fact: string): PrivateCopy[] }
  /** Whether hiding these facts would leave the table with nothing of the page. */
  goesWith(facts: readonly string[]): boolean
  /** Whether the GM has marked that fact as GM only, whatever its text says. */
  isMarked(id: string): boolean
}

export interface FactInfo {
  content: Content
  /** The content without its Markdown. */
  text: string
  /** The parts of `text`, if the app has put it together. */
  wording?: Wording
  played: boolean
}

export interface Rewrite {
  /** Null if the text is unchanged. */
  change: DocumentChange | null
  /** The facts that the table has, and that the new text marks as being for the GM. */
  takenBack: string[]
}

/** Operations on the GM's Markdown. The engine has no parser of its own. */
export interface Documents {
  /** Whether its quotations and lists are nested past the limit. */
  isTooDeep(text: string): boolean
  /** Separates the GM-only parts from a text that is said aloud. */
  splitSecrets(text: string): { open: string; secrets: string[] }
  /** Resolves the links in a text that is said aloud. Links in `existing` keep their targets. */
  linksIn(markdown: string, state: State, existing: readonly Link[]): Link[]
  /** A three-way merge. */
  merged(base: string, ours: string, theirs: string): string
  rewrite(pageId: string, text: string, state: State, context: Context): Rewrite
  /** The table's copy of a text that is said aloud. */
  copyOf(content: Content, state: State): Content
  /** The copies that the table lacks of `facts`, or else of all facts that are not GM only. */
  copiesFor(pageId: string, facts: readonly string[] | undefined, state: State): FactCopy[]
}

/** What the log knows and the state does not keep, because it grows with the campaign. */
export interface LogIndex {
  readonly documents: Documents
  /** A page is `struck` if all of its entries are. */
  pageStatus(id: string): 'present' | 'retired' | 'struck' | undefined
  page(id: string): PageInfo | undefined
  /** The page with this name, or else with this alias or name for the table. */
  called(name: string): PageInfo | undefined
  /** The page that this fact was last on. */
  homeOf(fact: string): PageInfo | undefined
  pageOf(character: string): PageInfo | undefined
  entry(id: string): PastEntry | undefined
  /** The notes that were written for some players, and the whispers. Oldest first. */
  readonly privateNotes: readonly PastEntry[]
  /** The pages of which some player has private copies. */
  pagesWithPrivateCopies(): PageInfo[]
  /** Whether only the GM may see this entry. */
  hides(entry: PastEntry): boolean
  /** Whether the table has met this character. */
  hasAppeared(character: string): boolean
  /** The entry's text fields, the main one first; undefined if there is no such entry. */
  fieldsOf(entry: string): readonly string[] | undefined
  /** The entry whose text is a session's title. */
  openingOf(session: number): PastEntry | undefined
  /** The title under which this page was last started as a scene. */
  sceneTitleOf(pageId: string): string | undefined
  /** The headings under which this page was started as a scene, oldest first. */
  headingsOf(pageId: string): { id: string; title: string; struck: boolean }[]
  /** The latest accepted d8 roll that is neither struck nor hidden. */
  latestRoll(): PastEntry | undefined
  /** The latest session's newest entries, oldest first. The GM's own writing and rolls do not count. */
  lastPlayed(count: number): PastEntry[]
  /** The entry of the roll that was accepted with this Deus Ex Machina on it. */
  shiftedBy(deus: string): PastEntry | undefined
  /** The latest Deus Ex Machina on this logged roll of another game. It may have been struck. */
  shiftOf(roll: string): PastEntry | undefined
}

/** Everything that a decision can use besides the state. What it uses is recorded in its events. */
export interface Context {
  readonly log: LogIndex
  /** The player from whose seat the command came, if it did. */
  readonly seat?: string
  /** This computer's time zone, such as Pacific/Auckland. */
  readonly zone?: string
  newId(): string
  hasPicture(id: string): boolean
  rollDie(sides: Sides): number
}

/** Is told of each event that is played, and of each undo. */
export interface Follower {
  /**
   * An event has happened. `depth` counts the steps in play up to and including this event's, so
   * the events of one step share it. `time` is in milliseconds since 1970.
   */
  advance(before: State, event: GameEvent, depth: number, time: number): void
  /** Forgets every event deeper than this, after an undo. */
  retreat(depth: number): void
}

export interface Projection extends LogIndex, Follower {
  /** A counter that changes whenever an event that the table can notice is played or undone. */
  readonly tableMoves: number
}
