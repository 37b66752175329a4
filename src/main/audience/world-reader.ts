/** The World, as one audience may read it. It hands out elements in words. */
import { NameFinder, underName, type Named } from '../../shared/links'
import type { MarkdownNode } from '../../shared/markdown'
import { shortened } from '../../shared/prose'
import type { WorldQuery } from '../../shared/queries'
import { folded } from '../../shared/words'
import type { Work } from '../../shared/work'
import type { ToldElement, WorldElement, WorldPage } from '../../shared/world'
import type { Character } from '../engine/types'
import { isQuiet } from '../log/record'
import { searchFor } from '../log/search'
import type { Element } from '../world/element'
import { wordingOf, type Fact } from '../world/facts'
import { Drawing, namedCharacter } from './drawing'
import type { Gate } from './gate'
import { linksOf, toldElement, toldInSession, wordingFrom } from './told-element'

const NEWEST_FACTS = 3
/** However long ago the last fact was, so that a live view stays cheap. */
const MOST_RECORDS = 200

/** It holds until a name or a character changes. */
interface Known {
  revision: number
  cast: Character[]
  names: Named[]
  finder?: NameFinder
}

export class WorldReader {
  private known: Known | null = null
  /** The story's revision when all of the World was last read ahead. */
  private readAt = -1
  private readonly searchable = new WeakMap<Element, { version: number; words: string }>()

  constructor(private readonly gate: Gate) {}

  element(id: string): ToldElement | null {
    const element = this.gate.element(id)
    return element ? toldElement(this.gate, this.finder(), element) : null
  }

  /** Its start, in plain words. */
  wording(id: string, length: number): string {
    const element = this.gate.element(id)
    const said: Fact[] = []
    let left = length
    for (const fact of element ? this.gate.facts(element) : []) {
      if (left < 0) break
      said.push(fact)
      left -= fact.text.length + 1
    }
    return shortened(wordingFrom(said), length)
  }

  /** Those of these facts that stand, each ready to draw, and whether it has Markdown or pictures. */
  *bodies(
    ids: readonly string[],
    finder = new NameFinder(),
  ): Generator<{ body: MarkdownNode[]; words: string; isRich: boolean }> {
    const { gate } = this
    for (const id of ids) {
      const element = gate.record(id) && gate.story.homeOf(id)
      const fact = element?.fact(id)
      if (!element || !fact) continue
      const isRich = Boolean(fact.content.markdown ?? fact.content.pictures)
      yield { body: new Drawing(gate, finder).body(fact, [element]), words: fact.text, isRich }
    }
  }

  /** The ids of all that this audience may see. */
  pictures(): string[] {
    const facts = this.gate.elements().flatMap((element) => this.gate.facts(element))
    return [...new Set(facts.flatMap(({ content }) => content.pictures ?? []))]
  }

  /** The name of a page that shows this picture. Null if this audience may not see it. */
  pictured(id: string): string | null {
    const shows = (element: Element): boolean =>
      this.gate.facts(element).some(({ content }) => content.pictures?.includes(id))
    return this.gate.elements().find(shows)?.names.name ?? null
  }

  /** The id of an element's first picture. */
  portrait(id: string): string | null {
    const element = this.gate.element(id)
    const pictured = element && this.gate.facts(element).find(({ content }) => content.pictures)
    return pictured?.content.pictures?.[0] ?? null
  }

  /** Cheaper than the whole element. */
  heading(
    id: string,
  ): (Pick<ToldElement, 'id' | 'name' | 'kind' | 'character'> & { facts: () => string[] }) | null {
    const element = this.gate.element(id)
    if (!element) return null
    const [{ names, kind }, character] = [element, this.gate.characterOf(element)]
    const facts = (): string[] => this.gate.facts(element).map((fact) => fact.id)
    return { id: element.id, name: names.name, kind, character, facts }
  }

  /** Oldest first. With a session, those that it made or changed, as it left them. */
  *elements(session?: number): Work<ToldElement[]> {
    const { gate } = this
    const elements = gate.elements()
    yield
    const [all, finder]: [ToldElement[], NameFinder] = [[], this.finder()]
    for (const element of elements) {
      const told =
        session === undefined
          ? toldElement(gate, finder, element)
          : toldInSession(gate, finder, element, session)
      if (told) all.push(told)
      yield
    }
    return all
  }

  /** Oldest first, and as that session left them. */
  inSession(ids: string[], session: number): ToldElement[] {
    return [...new Set(ids.flatMap((id) => this.gate.element(id) ?? []))]
      .sort((a, b) => a.began - b.began)
      .flatMap((element) => toldInSession(this.gate, new NameFinder(), element, session) ?? [])
  }

  /** With its links, and its history in words. */
  inFull(element: Element): WorldElement {
    const { gate } = this
    const told = toldElement(gate, this.finder(), element)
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
    return this.knownNow().names
  }

  /** The table's has no secret in it, so that a secret name cannot even shadow a shorter one. */
  finder(): NameFinder {
    const known = this.knownNow()
    known.finder ??= new NameFinder([...known.names, ...this.gate.pageless().map(namedCharacter)])
    return known.finder
  }

  /** All that a search looks through, folded: its names, and past wordings too. */
  wordsIn(element: Element): string {
    const { version } = element
    const kept = this.searchable.get(element)
    if (kept?.version === version) return kept.words
    const { name, aliases } = this.gate.named(element)
    const words = folded(
      [
        name,
        ...aliases,
        ...this.gate.tags(element),
        ...this.gate.history(element).map(wordingOf),
      ].join('\n'),
    )
    this.searchable.set(element, { version, words })
    return words
  }

  /** After this, a search is quick. */
  *readAhead(): Work {
    const { revision } = this.gate.story
    if (this.readAt === revision) return
    for (const element of this.gate.elements()) {
      if (this.searchable.get(element)?.version === element.version) continue
      this.wordsIn(element)
      yield
    }
    this.readAt = revision
  }

  private knownNow(): Known {
    const { gate } = this
    const [revision, cast] = [gate.story.world.namesRevision, gate.state.characters]
    if (this.known?.revision === revision && this.known.cast === cast) return this.known
    const names = gate
      .elements()
      .filter(({ names }) => names.name || (gate.isGm && names.hasSecrets))
      .map((element) => gate.named(element))
    return (this.known = { revision, cast, names })
  }
}
