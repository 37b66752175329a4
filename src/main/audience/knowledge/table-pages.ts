/**
 * The table's pages. They are built from the shown copies alone, with no reference to the GM's
 * side.
 */
import type { NameFinder } from '../../../shared/world/links'
import type { Character, Content, State, Wording } from '../../engine/types'
import { copyForTable, type ShownLink } from '../../world/showing/copy'
import type { StoredPage } from '../../world/page/stored-page'
import type { Copy, Fact, Origin } from '../../world/fact'
import { nameIn, plainWords, treeOf, type Draft, type Reference } from '../../world/markdown/tree'
import type { Page } from '../../world/page'
import type { World } from '../../world/world'
import { Sections } from '../pages/sections'

interface Table {
  readonly state: State
  readonly revision: number
  finder(): NameFinder
  withStandIns<T>(value: T): T
}

export function idsOf({ shownId, mergedShownIds }: StoredPage): Set<string> {
  return new Set([shownId, ...mergedShownIds])
}

const sections = new WeakMap<StoredPage, { version: number; sections: Sections }>()

/** Whether the table has been shown anything of the section that an embed names. */
function hasPart(page: StoredPage, heading: string): boolean {
  const { copies, version } = page
  if (!heading)
    return copies.standing.some(({ fact }) => fact.content.text !== '' || fact.pictures.length > 0)
  if (sections.get(page)?.version !== version) {
    sections.set(page, {
      version,
      sections: new Sections(copies.standing.map(({ fact }) => fact)),
    })
  }
  return sections.get(page)?.sections.has(heading) ?? false
}

/** A shown copy in Markdown. A link in it is plain text until the table knows the page. */
class LinkedCopy implements Fact {
  readonly id: string
  readonly origin: Origin
  readonly played: boolean
  readonly pictures: readonly string[]
  readonly #stored: Fact
  readonly #table: Table
  readonly #leadOf: (link: Reference) => ShownLink
  #now: { revision: number; content: Content; tree?: readonly Draft[] } | undefined

  constructor(stored: Fact, table: Table, leadOf: (link: Reference) => ShownLink) {
    this.id = stored.id
    this.origin = stored.origin
    this.played = stored.played
    this.pictures = stored.pictures
    this.#stored = stored
    this.#table = table
    this.#leadOf = leadOf
  }

  get text(): string {
    return this.#stored.text
  }

  get wording(): Wording | undefined {
    return this.#stored.wording
  }

  get content(): Content {
    const { revision } = this.#table
    if (this.#now?.revision === revision) return this.#now.content
    const content = copyForTable(this.#stored.content, this.#stored.tree, this.#leadOf, true)
    const tree = content.text === this.#now?.content.text ? this.#now.tree : undefined
    this.#now = { revision, content, tree }
    return content
  }

  get tree(): readonly Draft[] {
    const { text } = this.content
    if (!this.#now || text === this.#stored.content.text) return this.#stored.tree
    return (this.#now.tree ??= treeOf(text))
  }
}

export class TablePages {
  private readonly pages = new WeakMap<
    StoredPage,
    { version: number; cast: Character[]; page: Page }
  >()
  private readonly facts = new WeakMap<object, Fact>()

  constructor(
    private readonly table: Table,
    private readonly world: World,
  ) {}

  /** Cached until the page or the cast changes. */
  of(stored: StoredPage): Page {
    const { version } = stored
    const cast = this.table.state.characters
    const cached = this.pages.get(stored)
    if (cached?.version === version && (cached.cast === cast || !stored.character))
      return cached.page
    const page = this.made(stored)
    this.pages.set(stored, { version, cast, page })
    return page
  }

  private made(page: StoredPage): Page {
    const { shownId, shownKind, names, tags, retired, autoLink, played, copies, secret } = page
    const factOf = (copy: Copy): Fact => this.factOf(copy)
    let facts: Fact[] | undefined
    return {
      id: shownId,
      name: secret ? '' : names.shown,
      aliases: secret ? [] : names.known,
      tags: secret ? [] : tags.known,
      kind: shownKind,
      character: this.sheetOf(page.character)?.id ?? null,
      retired,
      autoLink,
      played,
      get facts() {
        return (facts ??= copies.standing.map(factOf))
      },
      fact(id) {
        const copy = copies.get(id)
        return copy && factOf(copy)
      },
      formerFacts: () =>
        copies
          .all()
          .filter(({ id }) => !copies.get(id))
          .map(factOf),
      wordings: page.wordings,
      isIntroducedBy: (entry) => page.introductions.has(entry),
      shownBy: (entry) => page.copiesShownBy(entry).map(factOf),
    }
  }

  factOf(copy: Pick<Copy, 'fact' | 'isFixed'>): Fact {
    const { fact } = copy
    if (!fact.content.markdown) return fact
    const cached =
      this.facts.get(copy) ?? new LinkedCopy(fact, this.table, (link) => this.leadOf(link, copy))
    this.facts.set(copy, cached)
    return cached
  }

  private sheetOf(id: string | null): Character | undefined {
    return this.table.withStandIns(this.table.state.characters.find((each) => each.id === id))
  }

  private leadOf(link: Reference, { fact, isFixed }: Pick<Copy, 'fact' | 'isFixed'>): ShownLink {
    const [, is, id = ''] = fact.content.links?.find(([target]) => target === link.target) ?? []
    const byName = is ? undefined : this.table.finder().exactly(nameIn(link.target))[0]
    const sheet = is === 'character' ? this.sheetOf(id) : undefined
    const page = sheet
      ? this.world.pageOf(id)
      : is === 'character'
        ? undefined
        : this.world.get(byName?.id ?? id)
    if (!page?.isKnown || byName?.is === 'character') {
      const bearer = sheet ?? byName
      return bearer && !link.embeds
        ? { page: { is: 'character', id: bearer.id, name: bearer.name } }
        : {}
    }
    if (is === 'element' && !isFixed && this.betrays(link, page, id)) return {}
    if (link.embeds && (page.copies.ever(fact.id) ?? !hasPart(page, link.heading))) return {}
    return { page: { is: 'element', id: page.shownId, name: page.names.shown } }
  }

  /** A link from before format 4 could give away which page has a secret name. */
  private betrays(link: Reference, page: StoredPage, id: string): boolean {
    const { names } = page
    const target = nameIn(link.target)
    const words = plainWords(link.children, '')
    if (
      names.isSecretName(target, names.secret) ||
      names.isSecretName(words, [...names.secret, ...names.former])
    )
      return true
    return !names.isShown(target) && !idsOf(page).has(id)
  }
}
