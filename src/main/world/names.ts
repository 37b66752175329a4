/** What an element is called, and which of its names the table has been told. */
import { nameKey } from '../../shared/links'
import { Labels } from './labels'

export class Names {
  /** Empty until somebody gives it one. */
  name = ''
  /** The names of secret elements that were merged into this one. */
  merged: string[] = []
  /** What it was called while it was secret, and is no longer. */
  former: string[] = []
  private readonly aliases = new Labels()
  private keyed = { name: '', key: '' }

  /** Its aliases as the GM wrote them. */
  get own(): string[] {
    return this.aliases.own
  }

  /** The aliases that the table may know. */
  get known(): string[] {
    return this.aliases.known
  }

  get heldBack(): string[] {
    return this.aliases.heldBack
  }

  get secret(): string[] {
    return [...this.heldBack, ...this.merged]
  }

  get hasSecrets(): boolean {
    return this.merged.length > 0 || this.heldBack.length > 0
  }

  /** Its name's. */
  get key(): string {
    if (this.keyed.name !== this.name) this.keyed = { name: this.name, key: nameKey(this.name) }
    return this.keyed.key
  }

  hasAlias(key: string): boolean {
    return this.aliases.has(key) || this.merged.some((name) => nameKey(name) === key)
  }

  set(name = this.name, aliases?: string[], heldBack?: string[]): void {
    this.name = name
    if (aliases) this.aliases.set(aliases, heldBack)
    this.settle()
  }

  /** For a merge. The names of an element that `isSecret` from the table stay so. */
  absorb(from: Names, isSecret: boolean): void {
    const names = [from.name, ...from.own].filter(Boolean)
    if (isSecret) this.merged.push(...names)
    else
      this.aliases.add(
        names,
        from.heldBack.filter((alias) => nameKey(alias) !== this.key),
      )
    this.merged.push(...from.merged)
    this.former.push(...from.former)
    this.settle()
  }

  /** The element has come out, with only these of its aliases. */
  revealOnly(listed?: string[]): void {
    this.aliases.holdBack()
    this.aliases.tell(listed)
  }

  /** More names of a known element have come out. */
  revealMore(listed: string[]): void {
    const said = new Set(listed.map(nameKey))
    this.aliases.add(this.merged.filter((name) => said.has(nameKey(name))))
    this.merged = this.merged.filter((name) => !said.has(nameKey(name)))
    this.aliases.tell(listed)
    this.settle()
  }

  /** With no name, it takes the first alias that the table may know. */
  private settle(): void {
    this.name ||= this.known[0] ?? ''
    this.aliases.remove(this.name)
  }
}
