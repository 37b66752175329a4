/**
 * All the pages. Entries of the log are applied one by one, so a new entry costs the same however
 * long its page is. An undo or a correction rebuilds just that page from its entries.
 */
import { nameKey } from '../../shared/world/links'
import type { PastEntry } from '../engine/types'
import { StoredPage } from './page/stored-page'
import { byIndex, characterOf, pageIdOf, subjectIn } from './entries'
import type { Names } from './page/names'
import { applyEntry, mergePages, moveFact } from './apply'

function changesNames(entry: PastEntry): boolean {
  const { event } = entry
  if (event.type === 'pageWritten')
    return (event.name ?? event.aliases ?? event.retired ?? event.elementKind) !== undefined
  const tool = subjectIn(entry)
  return !tool || tool.name !== undefined
}

interface NameIndex {
  revision: number
  own: Map<string, StoredPage>
  shown: Map<string, StoredPage>
}

/** Maps each name's key to its page. `namesOf` returns a page's main name first. */
function byName(
  all: readonly StoredPage[],
  namesOf: (names: Names) => string[],
): Map<string, StoredPage> {
  const ranked = all
    .flatMap((page) =>
      namesOf(page.names).map((name, at) => ({
        name,
        page,
        rank: 2 * Number(page.retired) + Math.sign(at),
      })),
    )
    .filter(({ name }) => name)
    .sort((a, b) => a.rank - b.rank)
  return new Map(ranked.reverse().map(({ name, page }) => [nameKey(name), page]))
}

export class World {
  /** Increases whenever a name may have changed. */
  namesRevision = 0
  /** Increases whenever anything may have changed. */
  revision = 0
  /** The pages, by every id that they have had. */
  private readonly pages = new Map<string, StoredPage>()
  /** Characters' pages, by the character's id. */
  private readonly characterPages = new Map<string, StoredPage>()
  /** Maps a fact's id to the page that it was last moved to. */
  private readonly moved = new Map<string, string>()
  /** Maps the id of a fact with no entry of its own to the page that it was written on. */
  private readonly writtenOn = new Map<string, string>()
  /** The ids of the pages that have ever had a private copy. */
  private readonly withPrivateCopies = new Set<string>()
  /** Entries are applied at the next query, so that many corrections rebuild a page only once. */
  private readonly pending = new Set<PastEntry>()
  private cachedList: StoredPage[] | null = null
  private cachedNames: NameIndex | null = null

  /** The World that these entries alone would make. */
  static of(entries: readonly PastEntry[]): World {
    const world = new World()
    for (const entry of entries) world.keep(entry)
    return world
  }

  keep(entry: PastEntry): void {
    const id = pageIdOf(entry)
    if (id === null) return
    this.pending.add(entry)
    this.cachedList = null
    this.revision++
    // A page's first public fact gives the table its name, and its first writing gives the GM it.
    const page = this.pages.get(id)
    const isFirst = entry.event.type === 'pageWritten' ? !page?.present : page?.isKnown === false
    if (changesNames(entry) || isFirst) this.namesRevision++
  }

  /** Removes an entry that has been undone. */
  forget(entry: PastEntry): void {
    this.touch(entry)
    this.pending.delete(entry)
  }

  /** A correction has been added to the entry, or removed from it. */
  touch(entry: PastEntry): void {
    const id = pageIdOf(entry)
    if (id === null) return
    this.cachedList = null
    this.revision++
    this.namesRevision++
    if (!this.pending.has(entry)) this.requeue(this.moved.get(entry.id) ?? id)
  }

  /** Finds a page by any id that it has had. */
  get(id: string): StoredPage | undefined {
    this.catchUp()
    return this.pages.get(id)
  }

  of(entry: PastEntry): StoredPage | undefined {
    const id = pageIdOf(entry)
    if (id === null) return undefined
    this.catchUp()
    return this.pages.get(this.moved.get(entry.id) ?? id)
  }

  /** The page that a fact of a document was last on. */
  homeOf(fact: string): StoredPage | undefined {
    this.catchUp()
    return this.pages.get(this.moved.get(fact) ?? this.writtenOn.get(fact) ?? '')
  }

  pageOf(character: string): StoredPage | undefined {
    this.catchUp()
    return this.characterPages.get(character)
  }

  /**
   * Finds a page by its name, or else by an alias or its name for the table. Retired pages come
   * last.
   */
  called(name: string): StoredPage | undefined {
    return this.nameIndex().own.get(nameKey(name))
  }

  /** Finds a page that the table knows, by the table's names for it. */
  shownAs(name: string): StoredPage | undefined {
    return this.nameIndex().shown.get(nameKey(name))
  }

  /** Every page, secret ones included, oldest first. */
  all(): readonly StoredPage[] {
    this.catchUp()
    return (this.cachedList ??= [...new Set(this.pages.values())]
      .filter(({ present }) => present)
      .sort((a, b) => a.began - b.began))
  }

  /** The pages that have private copies. */
  pagesWithPrivateCopies(): StoredPage[] {
    this.catchUp()
    const all = [...this.withPrivateCopies].flatMap((id) => this.pages.get(id) ?? [])
    return [...new Set(all)].filter(({ privateCopies }) => privateCopies.all.length > 0)
  }

  /** The entries of every page, in no order. */
  entries(): PastEntry[] {
    this.catchUp()
    return [...new Set([...new Set(this.pages.values())].flatMap(({ entries }) => entries))]
  }

  catchUp(): void {
    if (this.pending.size === 0) return
    const entries = [...this.pending].sort(byIndex)
    this.pending.clear()
    for (const entry of entries) this.apply(entry)
  }

  private nameIndex(): NameIndex {
    const { namesRevision: revision } = this
    if (this.cachedNames?.revision === revision) return this.cachedNames
    const all = this.all()
    const own = byName(all, (names) => [names.name, ...names.own, ...names.merged, names.shown])
    const shown = byName(
      all.filter(({ isKnown }) => isKnown),
      (names) => [names.shown, ...names.known],
    )
    return (this.cachedNames = { revision, own, shown })
  }

  /**
   * Removes a page and queues its entries again, along with any page that it has exchanged facts
   * with.
   */
  private requeue(first: string): void {
    const ids = [first]
    for (const id of ids) {
      const page = this.pages.get(id)
      if (!page) continue
      for (const each of page.ids) this.pages.delete(each)
      if (page.character) this.characterPages.delete(page.character)
      for (const entry of page.entries) {
        const { event } = entry
        this.pending.add(entry)
        if (event.type !== 'factEdited' || !event.from) continue
        ids.push(event.from, event.element)
        this.moved.delete(event.of)
      }
    }
  }

  private apply(entry: PastEntry): void {
    const { event } = entry
    const id = pageIdOf(entry) ?? ''
    const character = characterOf(entry)
    // Two threads may each have begun a character's page.
    const page = this.characterPages.get(character ?? '')
    if (page && !this.pages.has(id)) {
      page.ids.push(id)
      if (subjectIn(entry)) page.mergedShownIds.push(id)
      this.redirect([id], page)
    }
    const stored = this.getOrCreate(id, entry)
    if (character && !page && !stored.character) {
      stored.character = character
      this.characterPages.set(character, stored)
    }
    if (event.type === 'factEdited' && event.from) {
      const from = this.getOrCreate(event.from, entry)
      if (from.fact(event.of)) this.moved.set(event.of, id)
      moveFact(event.of, from, stored, entry)
    }
    applyEntry(stored, entry)
    if (stored.privateCopies.all.length > 0) this.withPrivateCopies.add(id)
    if (event.type === 'pageWritten')
      for (const fact of event.facts ?? []) this.writtenOn.set(fact.id, id)
    if (event.type === 'pageCarried') {
      for (const { fact } of event.confided ?? []) this.writtenOn.set(fact, id)
      this.redirect(event.formerIds, stored)
    }
    if (stored.shownId !== stored.id) this.pages.set(stored.shownId, stored)
    if (event.type !== 'elementsMerged') return
    const from = this.getOrCreate(event.from, entry)
    if (from === stored) return
    mergePages(from, stored, entry)
    this.redirect(from.ids, stored)
    if (stored.character) this.characterPages.set(stored.character, stored)
  }

  private redirect(ids: readonly string[], to: StoredPage): void {
    for (const id of ids) this.pages.set(id, to)
  }

  private getOrCreate(id: string, { index }: PastEntry): StoredPage {
    const page = this.pages.get(id) ?? new StoredPage(id, index)
    this.pages.set(id, page)
    return page
  }
}
