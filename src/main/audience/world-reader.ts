/** The World, as one audience may read it. It hands out elements in words. */
import { NameFinder, underName, type Named } from '../../shared/links'
import type { WorldQuery } from '../../shared/queries'
import { folded } from '../../shared/words'
import type { Work } from '../../shared/work'
import type { WorldElement, WorldPage } from '../../shared/world'
import type { Character } from '../engine/types'
import { isQuiet } from '../log/record'
import { searchFor } from '../log/search'
import type { Element } from '../world/element'
import { wordingOf } from '../world/facts'
import type { Gate } from './gate'
import { linksOf, toldElement, toldInSession, type ToldElement } from './told-element'

const NEWEST_FACTS = 3
/** However long ago the last fact was, so that a live view stays cheap. */
const MOST_RECORDS = 200

export function namedCharacter({ id, name, retired, secret }: Character): Named {
  return { is: 'character', id, name, aliases: [], secret: secret ?? false, retired }
}

export class WorldReader {
  private known: { revision: number; cast: Character[]; finder: NameFinder } | null = null
  /** An element only ever gains entries, so their number tells whether its words still hold. */
  private readonly searchable = new WeakMap<Element, { entries: number; words: string }>()

  constructor(private readonly gate: Gate) {}

  element(id: string): ToldElement | null {
    const element = this.gate.element(id)
    return element ? toldElement(this.gate, element) : null
  }

  /** Cheaper than the whole element. */
  heading(id: string): Pick<ToldElement, 'id' | 'name' | 'kind'> | null {
    const element = this.gate.element(id)
    return element ? { id: element.id, name: element.names.name, kind: element.kind } : null
  }

  /** Oldest first. With a session, those that it made or changed, as it left them. */
  *elements(session?: number): Work<ToldElement[]> {
    const { gate } = this
    const all: ToldElement[] = []
    for (const element of gate.elements()) {
      const told =
        session === undefined ? toldElement(gate, element) : toldInSession(gate, element, session)
      if (told) all.push(told)
      yield
    }
    return all
  }

  /** Oldest first, and as that session left them. */
  inSession(ids: string[], session: number): ToldElement[] {
    return [...new Set(ids.flatMap((id) => this.gate.element(id) ?? []))]
      .sort((a, b) => a.began - b.began)
      .flatMap((element) => toldInSession(this.gate, element, session) ?? [])
  }

  /** With its links, and its history in words. */
  inFull(element: Element): WorldElement {
    const { gate } = this
    const told = toldElement(gate, element)
    const history = told.history.flatMap((id) => gate.record(id) ?? [])
    const links = linksOf(this.finder(), told)
    return { ...told, links, history: history.map((record) => gate.tell(record)) }
  }

  /** Oldest first. Retired elements are left out, unless `retired` is set. */
  matching({ search, kind, retired }: Omit<WorldQuery, 'limit'>): Element[] {
    const matches = searchFor(search)
    return this.gate
      .elements()
      .filter((element) => (retired || !element.retired) && (!kind || element.kind === kind))
      .filter((element) => !matches || matches(this.wordsIn(element)))
  }

  /** Newest first. */
  page(query: WorldQuery): WorldPage {
    const found = this.matching(query).reverse()
    const elements = found.slice(0, query.limit).map((element) => this.inFull(element))
    return { elements, more: found.length > elements.length }
  }

  /** What the table has learned most lately, newest first, each under its element's name. */
  newestFacts(): string[] {
    const { gate } = this
    const facts = new Set<string>()
    for (const record of gate.story.lastRecords(MOST_RECORDS).reverse()) {
      const element = isQuiet(record) ? undefined : gate.story.world.of(record)
      if (!element || element.retired || !gate.passes(record)) continue
      if (gate.story.revealedIn(record) !== undefined) continue
      for (const id of gate.tell(record).facts) {
        const fact = gate.record(id) && element.fact(id)
        if (fact?.text) facts.add(underName(element.names.name, fact.text))
      }
      if (facts.size >= NEWEST_FACTS) break
    }
    return [...facts].slice(0, NEWEST_FACTS)
  }

  names(): Named[] {
    const all = this.gate.elements().map((element) => this.gate.named(element))
    return all.filter(({ name, secretAliases }) => name || secretAliases)
  }

  /** The table's has no secret in it, so that a secret name cannot even shadow a shorter one. */
  finder(): NameFinder {
    const [revision, cast] = [this.gate.story.world.namesRevision, this.gate.state.characters]
    if (this.known?.revision !== revision || this.known.cast !== cast) {
      const characters = this.gate.disguised(cast).map(namedCharacter)
      this.known = { revision, cast, finder: new NameFinder([...this.names(), ...characters]) }
    }
    return this.known.finder
  }

  /** All that a search looks through, folded: its names, and past wordings too. */
  wordsIn(element: Element): string {
    const entries = element.entries.length
    const kept = this.searchable.get(element)
    if (kept?.entries === entries) return kept.words
    const { name, aliases } = this.gate.named(element)
    const words = folded(
      [name, ...aliases, ...this.gate.history(element).map(wordingOf)].join('\n'),
    )
    this.searchable.set(element, { entries, words })
    return words
  }

  /** After this, a search is quick. */
  *readAhead(): Work {
    for (const element of this.gate.elements()) {
      if (this.searchable.get(element)?.entries === element.entries.length) continue
      this.wordsIn(element)
      yield
    }
  }
}
