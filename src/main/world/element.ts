/** A page of the World: its names, its facts in order, and what the table may not see of it. */
import type { ElementKind } from '../../shared/game'
import { isStruck } from '../engine/context'
import { isCarried } from '../engine/snapshot'
import type { ElementIndex, EventOf, NoteRecord, PastEntry } from '../engine/types'
import { carriedFact, characterOf, Fact, isFact, isPlayed, rewords, subjectIn } from './facts'
import { restatedBy } from './format-2'
import { Labels } from './labels'
import { Names } from './names'

export function byIndex(a: PastEntry, b: PastEntry): number {
  return a.index - b.index
}

/** It changes in place as the `World` hands it each entry, oldest first. */
export class Element implements ElementIndex {
  readonly names = new Names()
  readonly tags = new Labels()
  kind: ElementKind = 'other'
  /** Whose page it is. */
  character: string | null = null
  /** Its name ties a text to it without a written link. */
  autoLink = true
  /** Changes whenever it does. */
  version = 0
  secret = false
  retired = false
  /** A Proposal or an Invite has been about it. */
  played = false
  /** Those that stand, in the page's order. */
  facts: Fact[] = []
  /** All that made and changed it, in no order. */
  entries: PastEntry[] = []
  /** Those that worded it afresh. */
  readonly wordings: PastEntry[] = []
  /** Its own, and those of the elements that were merged into it. */
  readonly ids: string[]
  /** By entry: the reveal that made it public. */
  readonly reveals = new Map<PastEntry, PastEntry>()
  /** The reveals that brought out the element itself. */
  readonly introductions = new Set<PastEntry>()
  /** It stands, and is known unless it is secret, even with no fact to show. */
  kept = false
  /** By id: the notes that it was imported from. */
  readonly notes = new Map<string, NoteRecord>()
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
    return this.kept || this.facts.length > 0
  }

  /** The table knows of it. */
  get isKnown(): boolean {
    return !this.secret && (this.kept || this.facts.some(({ entry }) => !this.hidden.has(entry)))
  }

  get history(): PastEntry[] {
    // A move is in both of its pages, which may since have been merged.
    return [...new Set(this.entries)].sort(byIndex)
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
    this.version++
    this.played ||= isPlayed(entry)
    if (event.type === 'revealed') return this.reveal(entry, event)
    if (event.type === 'factEdited') return this.edit(entry, event)
    if (event.type === 'pageCarried') this.restore(event)
    else this.file(entry)
    const secret =
      event.type === 'factEstablished' ? event.secret && !event.isNew : carriedFact(entry)?.secret
    // The making of a character's page, or an import, would tell that a secret has been written.
    const isTelling = event.type === 'elementEdited' && (event.character ?? event.imported)
    if (this.secret || secret || isTelling) this.hidden.add(entry)
    if (isFact(entry) && !isStruck(entry)) {
      this.add(new Fact(entry, secret ?? false))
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
    this.tags.add(from.tags.own, staysSecret ? from.tags.own : from.tags.heldBack)
    this.played ||= from.played
    this.kept ||= from.kept && !staysSecret
    this.character ??= from.character
    for (const [id, note] of from.notes) this.notes.set(id, note)
    for (const reveal of from.introductions) this.introductions.add(reveal)
    for (const id of from.ids) this.ids.push(id)
    for (const entry of from.entries) this.entries.push(entry)
    for (const entry of from.wordings) this.wordings.push(entry)
    for (const entry of from.hidden) this.hidden.add(entry)
    for (const [entry, reveal] of from.reveals) this.reveals.set(entry, reveal)
    for (const fact of from.facts) this.standing.set(fact.id, fact)
    interleave(this.facts, from.facts)
  }

  /** Follows a fact's move to this page. What was hidden there is a secret here. */
  takeOver(id: string, from: Element, move: PastEntry): void {
    if (from === this) return
    from.entries.push(move)
    from.hidden.add(move)
    from.version++
    const fact = from.fact(id)
    if (!fact) return
    const { entry } = fact
    const [wasHidden, reveal] = [from.hidden.has(entry), from.reveals.get(entry)]
    from.kept ||= from.secret || from.isKnown
    from.remove([fact])
    from.entries = from.entries.filter((each) => each !== entry)
    from.hidden.delete(entry)
    fact.secret ||= wasHidden && !this.secret
    if (wasHidden || this.secret) this.hidden.add(entry)
    if (reveal && !this.secret) this.reveals.set(entry, reveal)
    this.entries.push(entry)
    this.played ||= fact.played
    this.put(fact)
  }

  /** The table is shown the fact as it now is, and never how it came to be so. */
  private edit(entry: PastEntry, { of, secret, after, removed }: EventOf<'factEdited'>): void {
    this.hidden.add(entry)
    const fact = this.fact(of)
    if (!fact) return
    if (secret || removed) this.kept ||= this.secret || this.isKnown
    fact.secret = secret ?? fact.secret
    if (secret) {
      this.hidden.add(fact.entry)
      this.reveals.delete(fact.entry)
    }
    if (removed) return this.remove([fact])
    if (after === undefined) return
    this.remove([fact])
    this.put(fact, after)
  }

  private restore(page: EventOf<'pageCarried'>): void {
    const { elementKind: kind, retired, secret, played, autoLink, kept } = page
    Object.assign(this, { kind, retired, secret, played, autoLink, kept })
    this.tags.set(page.tags, page.unsaidTags)
    this.ids.push(...page.formerIds)
    this.names.set(page.name, page.aliases, page.unsaid)
    for (const note of page.notes ?? []) this.notes.set(note.id, note)
    this.names.merged = [...page.mergedNames]
    this.names.former = [...page.formerNames]
  }

  private file(entry: PastEntry): void {
    const { event } = entry
    const own = event.type === 'elementEdited' || event.type === 'factEstablished' ? event : null
    // It keeps the kind and name that it began with, even if that entry is struck.
    if (!own && isStruck(entry) && this.entries.length > 1) return
    const filing = own ?? subjectIn(entry)
    this.kind = filing?.elementKind ?? this.kind
    if (this.secret && filing?.name !== undefined) this.names.former.push(this.names.name)
    const unsaid = own?.type === 'elementEdited' ? own.unsaid : undefined
    if ((filing?.name ?? own?.aliases) !== undefined) {
      this.names.set(filing?.name, own?.aliases, unsaid?.aliases)
    }
    if (own?.tags) this.tags.set(own.tags, unsaid?.tags)
    if (!own && characterOf(entry)) this.kind = 'character'
    if (own?.type === 'elementEdited') {
      this.retired = own.retired ?? this.retired
      this.autoLink = own.autoLink ?? this.autoLink
      if (own.imported) this.notes.set(own.imported.id, own.imported)
      this.kept ||= own.imported !== undefined && !own.character && this.entries.length === 1
    }
    if (!own?.secret || (own.type === 'factEstablished' && !own.isNew)) return
    this.secret = true
    for (const each of this.entries) this.hidden.add(each)
    this.reveals.clear()
  }

  private add(fact: Fact): void {
    const { entry } = fact
    // A change that is not written down yet leaves the old wording standing.
    const isAfresh =
      rewords(entry) && (fact.content.text !== '' || entry.event.type === 'elementEdited')
    if (isAfresh) this.wordings.push(entry)
    // New words are no reason to lose a picture.
    const replaced = isAfresh ? this.plainFacts.filter(({ content }) => !content.pictures) : null
    this.remove(replaced ?? restatedBy(fact, this.facts))
    this.put(
      fact,
      entry.event.type === 'factEstablished' ? entry.event.after : undefined,
      carriedFact(entry)?.place,
    )
  }

  /** `after` is a fact's id, or null for the top. A carried fact has its `place`, and any other goes last. */
  private put(fact: Fact, after?: string | null, place = Infinity): void {
    const follows = (each: Fact): boolean =>
      after && this.standing.has(after)
        ? each.id === after
        : (carriedFact(each.entry)?.place ?? 0) <= place
    this.facts.splice(after === null ? 0 : this.facts.findLastIndex(follows) + 1, 0, fact)
    this.standing.set(fact.id, fact)
  }

  private remove(facts: Fact[]): void {
    if (facts.length === 0) return
    for (const { id } of facts) this.standing.delete(id)
    this.facts = this.facts.filter(({ id }) => this.standing.has(id))
  }

  private reveal(entry: PastEntry, event: EventOf<'revealed'>): void {
    const { target, facts, aliases, tags } = event
    const listed = (target === undefined ? facts : [target])?.flatMap((id) => this.fact(id) ?? [])
    const told = listed ?? (this.secret ? this.plainFacts : [])
    const introduces = this.secret && target === undefined
    if (introduces && listed) for (const fact of this.facts) fact.secret = true
    for (const fact of told) {
      fact.secret = false
      this.hidden.delete(fact.entry)
      this.reveals.set(fact.entry, entry)
    }
    if (introduces) {
      this.introductions.add(entry)
      this.names.revealOnly(aliases)
      this.tags.holdBack()
      this.kept ||= listed !== undefined
      this.secret = false
    } else if (target === undefined) {
      this.names.revealMore(aliases ?? ((facts ?? tags) ? [] : this.names.merged))
    } else if (told.length === 0) this.hidden.add(entry)
    this.tags.tell(tags)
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
