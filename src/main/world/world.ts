/**
 * The World follows the log entry by entry, so a new one costs the same however long its page is.
 * An undo or a correction reaches into the past, and makes that one page again from its entries.
 */
import { nameKey } from '../../shared/links'
import type { PastEntry } from '../engine/types'
import { byIndex, Element } from './element'
import { characterOf, elementOf, subjectIn } from './facts'

function altersNames(entry: PastEntry): boolean {
  const tool = subjectIn(entry)
  return !tool || tool.name !== undefined
}

export class World {
  /** Changes whenever a name may have. */
  namesRevision = 0
  /** By every id that they have had. */
  private readonly elements = new Map<string, Element>()
  /** By character. */
  private readonly pages = new Map<string, Element>()
  /** By a fact's id: the id of the element that it was last moved to. */
  private readonly moved = new Map<string, string>()
  /** They wait for the next question, so that many corrections make a page again only once. */
  private readonly unread = new Set<PastEntry>()
  private listed: Element[] | null = null

  /** The World that these entries alone would make. */
  static of(entries: readonly PastEntry[]): World {
    const world = new World()
    for (const entry of entries) world.keep(entry)
    return world
  }

  keep(entry: PastEntry): void {
    const id = elementOf(entry)
    if (id === null) return
    this.unread.add(entry)
    this.listed = null
    // A page's first public fact gives the table its name.
    if (altersNames(entry) || this.elements.get(id)?.isKnown === false) this.namesRevision++
  }

  /** It has been undone. */
  forget(entry: PastEntry): void {
    this.touch(entry)
    this.unread.delete(entry)
  }

  /** Something has been laid over the entry, or taken off it. */
  touch(entry: PastEntry): void {
    const id = elementOf(entry)
    if (id === null) return
    this.listed = null
    this.namesRevision++
    if (!this.unread.has(entry)) this.unmake(this.moved.get(entry.id) ?? id)
  }

  /** By any id that it has had. */
  get(id: string): Element | undefined {
    this.catchUp()
    return this.elements.get(id)
  }

  of(entry: PastEntry): Element | undefined {
    const id = elementOf(entry)
    if (id === null) return undefined
    this.catchUp()
    return this.elements.get(this.moved.get(entry.id) ?? id)
  }

  pageOf(character: string): Element | undefined {
    this.catchUp()
    return this.pages.get(character)
  }

  /** The one that has this name, or else this alias. A retired one comes last. */
  called(name: string): Element | undefined {
    const key = nameKey(name)
    const all = key ? this.all() : []
    const found = [
      ...all.filter(({ names }) => names.key === key),
      ...all.filter(({ names }) => names.hasAlias(key)),
    ]
    return found.find(({ retired }) => !retired) ?? found[0]
  }

  /** Secret ones too, oldest first. */
  all(): readonly Element[] {
    this.catchUp()
    return (this.listed ??= [...new Set(this.elements.values())]
      .filter(({ present }) => present)
      .sort((a, b) => a.began - b.began))
  }

  catchUp(): void {
    if (this.unread.size === 0) return
    const entries = [...this.unread].sort(byIndex)
    this.unread.clear()
    for (const entry of entries) this.follow(entry)
  }

  /** Puts an element's entries back to be read, with those of any that it has traded facts with. */
  private unmake(first: string): void {
    const ids = [first]
    for (const id of ids) {
      const element = this.elements.get(id)
      if (!element) continue
      for (const each of element.ids) this.elements.delete(each)
      if (element.character) this.pages.delete(element.character)
      for (const entry of element.entries) {
        const { event } = entry
        this.unread.add(entry)
        if (event.type !== 'factEdited' || !event.from) continue
        ids.push(event.from, event.element)
        this.moved.delete(event.of)
      }
    }
  }

  private follow(entry: PastEntry): void {
    const { event } = entry
    const [id, character] = [elementOf(entry) ?? '', characterOf(entry)]
    // Two threads may each have begun a character's page.
    const page = this.pages.get(character ?? '')
    if (page && !this.elements.has(id)) {
      page.ids.push(id)
      this.redirect([id], page)
    }
    const element = this.elementFor(id, entry)
    if (character && !page && !element.character) {
      element.character = character
      this.pages.set(character, element)
    }
    if (event.type === 'factEdited' && event.from) {
      const from = this.elementFor(event.from, entry)
      if (from.fact(event.of)) this.moved.set(event.of, id)
      element.takeOver(event.of, from, entry)
    }
    element.follow(entry)
    if (event.type === 'pageCarried') this.redirect(event.formerIds, element)
    if (event.type !== 'elementsMerged') return
    const from = this.elementFor(event.from, entry)
    if (from === element) return
    element.absorb(from, entry)
    this.redirect(from.ids, element)
    if (element.character) this.pages.set(element.character, element)
  }

  private redirect(ids: readonly string[], to: Element): void {
    for (const id of ids) this.elements.set(id, to)
  }

  private elementFor(id: string, { index }: PastEntry): Element {
    const element = this.elements.get(id) ?? new Element(id, index)
    this.elements.set(id, element)
    return element
  }
}
