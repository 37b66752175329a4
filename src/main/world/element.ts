/** A page of the World: its names, its facts in order, and what the table may not see of it. */
import type { ElementKind } from '../../shared/game'
import { isStruck } from '../engine/context'
import { isCarried } from '../engine/snapshot'
import type { ElementIndex, EventOf, PastEntry } from '../engine/types'
import { carriedFact, isFact, isPlayed, rewords, subjectIn, wordingOf, type Fact } from './facts'
import { restatedBy } from './format-2'
import { Names } from './names'

export function byIndex(a: PastEntry, b: PastEntry): number {
  return a.index - b.index
}

/** It changes in place as the `World` hands it each entry, oldest first. */
export class Element implements ElementIndex {
  readonly names = new Names()
  kind: ElementKind = 'other'
  secret = false
  retired = false
  /** A Proposal or an Invite has been about it. */
  played = false
  /** Those that stand, in the page's order. */
  facts: Fact[] = []
  /** All that made and changed it, in no order. */
  readonly entries: PastEntry[] = []
  /** Those that worded it afresh. */
  readonly wordings: PastEntry[] = []
  /** Its own, and those of the elements that were merged into it. */
  readonly ids: string[]
  /** By entry: the reveal that made it public. */
  readonly reveals = new Map<PastEntry, PastEntry>()
  private readonly hidden = new Set<PastEntry>()
  private readonly standing = new Map<string, Fact>()

  /** `began` is the place of its first entry in the log. */
  constructor(
    readonly id: string,
    readonly began: number,
  ) {
    this.ids = [id]
  }

  /** Something is left of it after strikes. */
  get present(): boolean {
    return this.facts.length > 0
  }

  /** The table knows of it. */
  get isKnown(): boolean {
    return !this.secret && this.facts.some(({ entry }) => !this.hidden.has(entry))
  }

  get history(): PastEntry[] {
    return this.entries.sort(byIndex)
  }

  /** The facts that are no secrets of their own: a rewording or a reveal takes them all. */
  get plainFacts(): Fact[] {
    return this.facts.filter(({ secret }) => !secret)
  }

  fact(id: string): Fact | undefined {
    return this.standing.get(id)
  }

  /** Whether only the GM may see this entry of its history. */
  hides(entry: PastEntry): boolean {
    const { event } = entry
    const showsItsName = event.type === 'revealed' || 'carried' in event || isCarried(event)
    return this.hidden.has(entry) || (showsItsName && !this.isKnown)
  }

  follow(entry: PastEntry): void {
    const { event } = entry
    this.entries.push(entry)
    this.played ||= isPlayed(entry)
    if (event.type === 'revealed') return this.reveal(entry, event)
    if (event.type === 'pageCarried') this.restore(event)
    else this.file(entry)
    const secret =
      event.type === 'factEstablished' ? event.secret && !event.isNew : carriedFact(entry)?.secret
    if (this.secret || secret) this.hidden.add(entry)
    if (isFact(entry) && !isStruck(entry)) {
      this.add({ id: entry.id, entry, text: wordingOf(entry), secret: secret ?? false })
    }
  }

  /** Follows a merge. A secret element's facts and names stay secret on a public one. */
  absorb(from: Element, merge: PastEntry): void {
    const staysSecret = from.secret && !this.secret
    if (staysSecret) {
      for (const fact of from.facts) fact.secret = true
      this.hidden.add(merge)
    } else if (this.kind === 'other') this.kind = from.kind
    this.names.absorb(from.names, staysSecret)
    this.played ||= from.played
    for (const id of from.ids) this.ids.push(id)
    for (const entry of from.entries) this.entries.push(entry)
    for (const entry of from.wordings) this.wordings.push(entry)
    for (const entry of from.hidden) this.hidden.add(entry)
    for (const [entry, reveal] of from.reveals) this.reveals.set(entry, reveal)
    for (const fact of from.facts) this.standing.set(fact.id, fact)
    interleave(this.facts, from.facts)
  }

  private restore(page: EventOf<'pageCarried'>): void {
    const { elementKind: kind, retired, secret, played } = page
    Object.assign(this, { kind, retired, secret, played })
    this.ids.push(...page.formerIds)
    this.names.set(page.name, page.aliases, page.unsaid)
    this.names.merged = [...page.mergedNames]
  }

  private file(entry: PastEntry): void {
    const { event } = entry
    const own = event.type === 'elementEdited' || event.type === 'factEstablished' ? event : null
    // It keeps the kind and name that it began with, even if that entry is struck.
    if (!own && isStruck(entry) && this.entries.length > 1) return
    const filing = own ?? subjectIn(entry)
    this.kind = filing?.elementKind ?? this.kind
    if ((filing?.name ?? own?.aliases) !== undefined) this.names.set(filing?.name, own?.aliases)
    if (own?.type === 'elementEdited') this.retired = own.retired ?? this.retired
    if (!own?.secret || (own.type === 'factEstablished' && !own.isNew)) return
    this.secret = true
    for (const each of this.entries) this.hidden.add(each)
    this.reveals.clear()
  }

  private add(fact: Fact): void {
    const { entry } = fact
    // A change that is not written down yet leaves the old wording standing.
    const isAfresh = rewords(entry) && (fact.text !== '' || entry.event.type === 'elementEdited')
    if (isAfresh) this.wordings.push(entry)
    this.remove(isAfresh ? this.plainFacts : restatedBy(fact, this.facts))
    const place = carriedFact(entry)?.place ?? Infinity
    const after = this.facts.findLastIndex((each) => (carriedFact(each.entry)?.place ?? 0) <= place)
    this.facts.splice(after + 1, 0, fact)
    this.standing.set(fact.id, fact)
  }

  private remove(facts: Fact[]): void {
    if (facts.length === 0) return
    for (const { id } of facts) this.standing.delete(id)
    this.facts = this.facts.filter(({ id }) => this.standing.has(id))
  }

  private reveal(entry: PastEntry, { target, aliases }: EventOf<'revealed'>): void {
    const one = this.fact(target ?? '')
    const told = one ? [one] : target === undefined && this.secret ? this.plainFacts : []
    for (const fact of told) {
      fact.secret = false
      this.hidden.delete(fact.entry)
      this.reveals.set(fact.entry, entry)
    }
    if (target !== undefined) {
      if (!one) this.hidden.add(entry)
      return
    }
    if (this.secret) this.names.revealOnly(aliases)
    else this.names.revealMore(aliases)
    this.secret = false
  }
}

/** Puts more facts among these by their age. Each list keeps its own order. */
function interleave(facts: Fact[], more: readonly Fact[]): void {
  const tail: Fact[] = []
  for (const fact of more.toReversed()) {
    while ((facts.at(-1)?.entry.index ?? -1) > fact.entry.index) tail.push(facts.pop() as Fact)
    tail.push(fact)
  }
  for (const fact of tail.reverse()) facts.push(fact)
}
