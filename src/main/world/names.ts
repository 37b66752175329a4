/** What an element is called, and which of its names the table has been told. */
import { nameKey } from '../../shared/links'

export class Names {
  /** Empty until somebody gives it one. */
  name = ''
  /** The names of secret elements that were merged into this one. */
  merged: string[] = []
  /** By key. */
  private readonly aliases = new Map<string, string>()
  /** The keys of those aliases that a reveal has held back. */
  private unsaid = new Set<string>()

  /** Its aliases as the GM wrote them, with any that a reveal has held back. */
  get own(): string[] {
    return [...this.aliases.values()]
  }

  /** The aliases that the table may know. */
  get known(): string[] {
    return this.unsaid.size === 0 ? this.own : this.own.filter((alias) => !this.isHeldBack(alias))
  }

  get heldBack(): string[] {
    return this.unsaid.size === 0 ? [] : this.own.filter((alias) => this.isHeldBack(alias))
  }

  get secret(): string[] {
    return [...this.heldBack, ...this.merged]
  }

  set(name = this.name, aliases?: string[], heldBack: string[] = []): void {
    this.name = name
    if (aliases) this.aliases.clear()
    for (const alias of heldBack) this.unsaid.add(nameKey(alias))
    this.add(aliases ?? [])
  }

  /** For a merge. The names of an element that `isSecret` from the table stay so. */
  absorb(from: Names, isSecret: boolean): void {
    const names = [from.name, ...from.own].filter(Boolean)
    if (isSecret) this.merged.push(...names)
    else {
      for (const key of from.unsaid) {
        if (!this.aliases.has(key) && key !== nameKey(this.name)) this.unsaid.add(key)
      }
      this.add(names)
    }
    this.merged.push(...from.merged)
  }

  /** The element has come out, with only these of its aliases. */
  revealOnly(listed: string[] = []): void {
    this.unsaid = new Set(this.aliases.keys())
    for (const alias of listed) this.unsaid.delete(nameKey(alias))
  }

  /** More names of a known element have come out. With no list, those that were merged into it. */
  revealMore(listed = this.merged): void {
    const said = new Set(listed.map(nameKey))
    const told = this.merged.filter((name) => said.has(nameKey(name)))
    this.merged = this.merged.filter((name) => !said.has(nameKey(name)))
    for (const key of said) this.unsaid.delete(key)
    this.add(told)
  }

  private isHeldBack(alias: string): boolean {
    return this.unsaid.has(nameKey(alias))
  }

  /** With no name, it takes the first alias that the table may know. */
  private add(aliases: string[]): void {
    for (const alias of aliases) {
      const key = nameKey(alias)
      if (!this.aliases.has(key)) this.aliases.set(key, alias)
    }
    if (this.aliases.size === 0) return
    this.name ||= this.known[0] ?? ''
    this.aliases.delete(nameKey(this.name))
  }
}
