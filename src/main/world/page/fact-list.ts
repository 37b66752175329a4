/** One side of a page: the GM's facts, or the table's copies, in order. */
import type { Origin } from '../fact'

export class FactList<T extends { id: string; origin: Origin }> {
  /** In the page's order. */
  standing: T[] = []
  private readonly byId = new Map<string, T>()
  /** Items that were replaced or removed. The log still refers to them. */
  private readonly former = new Map<string, T>()
  /** Where the last search ended. A step visits facts in order, so the next search starts here. */
  private cursor = 0

  get(id: string): T | undefined {
    return this.byId.get(id)
  }

  /** Finds a current or a former item. */
  ever(id: string): T | undefined {
    return this.byId.get(id) ?? this.former.get(id)
  }

  /** Standing or not. */
  all(): T[] {
    return [...this.former.values(), ...this.standing]
  }

  /** The item's index in `standing`, or -1. */
  indexOf(id: string): number {
    const { standing } = this
    if (!this.byId.has(id)) return -1
    for (let step = 0; step < standing.length; step++) {
      const at = (this.cursor + step) % standing.length
      if (standing[at]?.id === id) return (this.cursor = at)
    }
    return -1
  }

  /** `after` is an id, or null for the top. A carried item has its `place`, and any other goes last. */
  put(item: T, after?: string | null, place = Infinity): void {
    const old = this.indexOf(item.id)
    if (old >= 0) this.standing = this.standing.toSpliced(old, 1)
    this.byId.delete(item.id)
    this.former.delete(item.id)
    this.cursor = after === null ? 0 : this.indexAbove(after, place) + 1
    this.standing.splice(this.cursor, 0, item)
    this.byId.set(item.id, item)
  }

  /** Replaces the current item that has the same id. */
  replace(item: T): void {
    this.standing[this.indexOf(item.id)] = item
    this.byId.set(item.id, item)
  }

  remove(items: readonly { id: string }[]): void {
    const gone = items.flatMap(({ id }) => this.byId.get(id) ?? [])
    if (gone.length === 0) return
    for (const item of gone) {
      this.byId.delete(item.id)
      this.former.set(item.id, item)
    }
    this.standing = this.standing.filter(({ id }) => this.byId.has(id))
  }

  /** Removes the items without keeping them as former ones. */
  erase(ids: readonly string[]): void {
    this.remove(ids.map((id) => ({ id })))
    for (const id of ids) this.former.delete(id)
  }

  /**
   * Takes over a merged page's items: at the end if `last`, or else interleaved by age. Each list
   * keeps its own order.
   */
  absorb(from: FactList<T>, last: boolean): void {
    const { standing } = this
    const tail: T[] = []
    for (const item of from.standing.toReversed()) {
      while (!last && (standing.at(-1)?.origin.index ?? -1) > item.origin.index) {
        tail.push(standing.pop() as T)
      }
      tail.push(item)
      this.byId.set(item.id, item)
    }
    for (const item of tail.reverse()) standing.push(item)
    for (const [id, item] of from.former) this.former.set(id, item)
  }

  private indexAbove(after: string | undefined, place: number): number {
    if (after && this.byId.has(after)) return this.indexOf(after)
    return this.standing.findLastIndex(({ origin }) => (origin.place ?? 0) <= place)
  }
}
