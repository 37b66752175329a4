/** A page of the World, with its two sides: the GM's own, and the copies that the table was given. */
import type { PageKind } from '../../../shared/game'
import type { PageInfo, NoteRecord, PastEntry } from '../../engine/types'
import { PrivateCopies } from './private-copies'
import { composeDocument, type ComposedDocument } from '../document'
import { byIndex } from '../entries'
import type { Copy, OwnFact } from '../fact'
import { FactList } from './fact-list'
import { Labels } from './labels'
import { Names } from './names'

/** It is changed in place as each entry is applied, oldest first. */
export class StoredPage implements PageInfo {
  readonly names = new Names()
  readonly tags = new Labels()
  /** The GM's document, and the facts from play. */
  readonly facts = new FactList<OwnFact>()
  readonly copies = new FactList<Copy>()
  readonly privateCopies = new PrivateCopies()
  kind: PageKind = 'other'
  shownKind: PageKind = 'other'
  /** The id that the table gets. A script may have made `id` from a secret name. */
  shownId: string
  /** The id of the character whose page this is. */
  character: string | null = null
  /** Whether its name in a text becomes a link by itself. */
  autoLink = true
  /** Increases with every change to the page. */
  version = 0
  secret = false
  retired = false
  /** A Proposal or an Invite has been about it. */
  played = false
  /** The page exists even with no facts, and the table knows it unless it is secret. */
  kept = false
  /**
   * The page was only ever shown through single facts, so any name that the table has came with
   * those.
   */
  piecemeal = false
  /** The GM has written its document, so the page exists even if that is empty. */
  written = false
  /** The white space that its document ends with. */
  end = ''
  /** The ids of the pictures that GM-only parts of its document use. */
  heldPictures: readonly string[] = []
  /** The entries that made and changed it, in no order. */
  entries: PastEntry[] = []
  /** The ids of the entries that replaced its wording. */
  readonly wordings: string[] = []
  /** The ids of the entries that the table does not get. */
  readonly hidden = new Set<string>()
  /** The ids of the reveals that showed the page itself. */
  readonly introductions = new Set<string>()
  /** Its own id, and the ids of the pages that were merged into it. */
  readonly ids: string[]
  /** The table's ids for the merged pages that it knew. A secret page's id stays secret. */
  readonly mergedShownIds: string[] = []
  /** The notes that it was imported from, by id. */
  readonly notes = new Map<string, NoteRecord>()
  /** Each note's text at its last import, by the note's id. */
  readonly noteTexts = new Map<string, string>()
  /** Its sort position among the table's pages. */
  shownAt: number
  private cachedLayout: (ComposedDocument & { version: number }) | null = null

  /** `began` is the index of its first entry in the log. */
  constructor(
    readonly id: string,
    readonly began: number,
  ) {
    this.ids = [id]
    this.shownId = id
    this.shownAt = began
  }

  /** False if everything on the page has been struck. */
  get present(): boolean {
    return this.kept || this.written || this.facts.standing.length > 0
  }

  /** Whether the table knows the page. */
  get isKnown(): boolean {
    return !this.secret && (this.kept || this.copies.standing.length > 0)
  }

  get history(): PastEntry[] {
    // A move is an entry of both its pages, which may since have been merged.
    return [...new Set(this.entries)].sort(byIndex)
  }

  /** The GM's document, with the span of each fact. */
  get layout(): ComposedDocument {
    const { version } = this
    if (this.cachedLayout?.version !== version) {
      this.cachedLayout = { ...composeDocument(this.facts.standing, this.end), version }
    }
    return this.cachedLayout
  }

  get document(): string {
    return this.layout.text
  }

  /** Undefined if that note was last imported before format 4. */
  noteText(note: string): string | undefined {
    return this.noteTexts.get(note)
  }

  fact(id: string): OwnFact | undefined {
    return this.facts.get(id)
  }

  copy(id: string): Copy | undefined {
    return this.copies.get(id)
  }

  /** The copies that a reveal gave, in its order. */
  copiesShownBy(entry: string): Copy[] {
    const shown = this.copies.all().filter(({ revealed }) => revealed?.entry === entry)
    return shown.sort((a, b) => (a.revealed?.place ?? 0) - (b.revealed?.place ?? 0))
  }

  goesWith(facts: readonly string[]): boolean {
    const isNamed = this.names.shown !== '' && (!this.piecemeal || this.character !== null)
    return !isNamed && !this.played && this.copies.standing.every(({ id }) => facts.includes(id))
  }

  isMarked(id: string): boolean {
    return this.fact(id)?.marked ?? false
  }

  /**
   * Replaces the fact's earlier copy, or else inserts this one below the nearest shown fact above
   * it.
   */
  give(copy: Copy): void {
    if (this.copy(copy.id)) this.copies.replace(copy)
    else this.copies.put(copy, this.shownAbove(copy.id))
  }

  /** The id of the nearest fact above this one that the table has a copy of. */
  shownAbove(id: string): string | null {
    const { standing } = this.facts
    for (let at = this.facts.indexOf(id) - 1; at >= 0; at--) {
      const above = standing[at] as OwnFact
      if (this.copy(above.id)) return above.id
    }
    return null
  }

  /** The table loses the whole page. */
  makeSecret(): void {
    this.secret = true
    this.names.choose(this.names.shownAs)
    this.takeBack([...this.entries, ...this.copies.all()].map(({ id }) => id))
  }

  /** The table loses the copies, and the entries that established them. */
  takeBack(ids: readonly string[]): void {
    for (const id of ids) this.hidden.add(id)
    this.copies.erase(ids)
  }
}
