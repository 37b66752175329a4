/**
 * The World follows the log entry by entry, so a new one costs the same however long its page is.
 * An undo or a correction reaches into the past, and makes that one page again from its entries.
 */
import type { PastEntry } from '../engine/types'
import { byIndex, Element } from './element'
import { elementOf, subjectIn } from './facts'

function altersNames(entry: PastEntry): boolean {
  const tool = subjectIn(entry)
  return !tool || tool.name !== undefined
}

export class World {
  /** Changes whenever a name may have. */
  namesRevision = 0
  /** By every id that they have had. */
  private readonly elements = new Map<string, Element>()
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
    if (elementOf(entry) === null) return
    this.unread.add(entry)
    this.listed = null
    if (altersNames(entry)) this.namesRevision++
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
    const element = this.unread.has(entry) ? undefined : this.elements.get(id)
    for (const each of element?.ids ?? []) this.elements.delete(each)
    for (const each of element?.entries ?? []) this.unread.add(each)
  }

  /** By any id that it has had. */
  get(id: string): Element | undefined {
    this.catchUp()
    return this.elements.get(id)
  }

  of(entry: PastEntry): Element | undefined {
    const id = elementOf(entry)
    return id === null ? undefined : this.get(id)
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

  private follow(entry: PastEntry): void {
    const { event } = entry
    const element = this.elementFor(elementOf(entry) ?? '', entry)
    element.follow(entry)
    if (event.type === 'pageCarried') this.redirect(event.formerIds, element)
    if (event.type !== 'elementsMerged') return
    const from = this.elementFor(event.from, entry)
    if (from === element) return
    element.absorb(from, entry)
    this.redirect(from.ids, element)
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
