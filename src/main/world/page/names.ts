/** A page's names, and which of them the table has been shown. */
import { nameKey } from '../../../shared/world/links'
import { Labels } from './labels'

export class Names {
  /** Empty until somebody gives it one. */
  name = ''
  /** The names of secret pages that were merged into this one. */
  merged: string[] = []
  /** Names that the page had only while it was secret. */
  former: string[] = []
  /** The name that the GM has chosen for the table. */
  shownAs: string | null = null
  /** What the table calls the page, if that differs from `name`. */
  private copy: string | null = null
  private readonly aliases = new Labels()

  /** What the table calls the page, or would if it knew it. */
  get shown(): string {
    return this.copy ?? this.name
  }

  /** The aliases as the GM wrote them. */
  get own(): string[] {
    const { own } = this.aliases
    return this.copy === null ? own : own.filter((each) => nameKey(each) !== this.key)
  }

  /** The aliases of both sides. */
  get all(): string[] {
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

  /** The `nameKey` of `name`. */
  get key(): string {
    return nameKey(this.name)
  }

  /** Whether the table has this name for it. */
  isShown(name: string): boolean {
    return nameKey(name) === nameKey(this.shown) || this.aliases.isShown(name)
  }

  /** Whether `name` is in `among`, and the table does not have it. */
  isSecretName(name: string, among: readonly string[]): boolean {
    return among.some((each) => nameKey(each) === nameKey(name)) && !this.isShown(name)
  }

  /** Renames the page for the table too, unless the GM has chosen another name for the table. */
  set(name?: string, aliases?: string[], heldBack?: string[]): void {
    this.name = name ?? this.name
    if (name !== undefined) this.copy = this.shownAs
    if (aliases) this.aliases.set(aliases, heldBack)
    this.normalize()
  }

  /** Restores names that were carried over from another file. */
  restore(name: string, shown: string, aliases: string[], heldBack: string[]): void {
    this.name = name
    this.copy = shown === name ? null : shown
    this.aliases.set(aliases, heldBack)
  }

  /**
   * Renames the page for the GM only. If the table `knows` the page, it keeps the name that it has.
   */
  write(name: string | undefined, aliases: string[] | undefined, knows: boolean): void {
    const { shown } = this
    this.name = name ?? this.name
    if (aliases) this.aliases.write(aliases)
    this.show(knows ? shown : (this.shownAs ?? this.name))
  }

  show(name: string): void {
    this.copy = name === this.name ? null : name
    this.normalize()
  }

  choose(shownAs: string | null): void {
    this.shownAs = shownAs === this.name ? null : shownAs
    this.show(shownAs ?? this.name)
  }

  holdBack(aliases: string[]): void {
    this.aliases.holdBack(aliases)
  }

  /** Takes over a merged page's names. If that page `isSecret`, they stay secret. */
  absorb(from: Names, isSecret: boolean): void {
    const names = [from.name, from.copy ?? '', ...from.own].filter(Boolean)
    const unshown = [...from.heldBack, ...(from.copy === null ? [] : [from.name])]
    if (isSecret) this.merged.push(...names)
    else
      this.aliases.add(
        names,
        unshown.filter((alias) => nameKey(alias) !== nameKey(this.shown)),
      )
    this.merged.push(...from.merged)
    this.former.push(...from.former)
    this.normalize()
  }

  /** The page has been shown, with only these of its aliases. */
  revealOnly(listed?: string[]): void {
    this.aliases.holdBack()
    this.aliases.show(listed)
  }

  /** More names of a known page have been shown. */
  revealMore(listed: string[]): void {
    const shownKeys = new Set(listed.map(nameKey))
    this.aliases.add(this.merged.filter((name) => shownKeys.has(nameKey(name))))
    this.merged = this.merged.filter((name) => !shownKeys.has(nameKey(name)))
    this.aliases.show(listed)
    this.normalize()
  }

  /** A page with no name takes the first alias that the table may know. */
  private normalize(): void {
    if (this.copy === null) this.name ||= this.known[0] ?? ''
    else this.copy ||= this.known[0] ?? ''
    this.aliases.remove(this.shown)
  }
}
