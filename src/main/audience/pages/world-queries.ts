/** Queries on one audience's World. They return views of pages. */
import { NameFinder, type Named } from '../../../shared/world/links'
import type { Entry } from '../../../shared/log'
import type { MarkdownNode } from '../../../shared/markdown'
import { shortened } from '../../../shared/text/prose'
import type { WorldQuery } from '../../../shared/requests/queries'
import type { Work } from '../../../shared/work'
import type { PageView, PageWithHistory, WorldResults } from '../../../shared/world'
import type { Fact } from '../../world/fact'
import type { Page } from '../../world/page'
import { FactRenderer } from './fact-renderer'
import { importedNote, writtenLinks, type ImportedNote } from './imported-note'
import type { Knowledge } from '../knowledge'
import { namedPage } from '../knowledge/names'
import { cacheWordsIn, matchingPages } from './search'
import { linksOf, pageView, pageViewInSession, portraitOf, wordingFrom } from './page-view'

export class WorldQueries {
  /** The revision at which the search cache was last filled. */
  private warmedAt = -1

  constructor(private readonly knowledge: Knowledge) {}

  byId(id: string): PageView | null {
    const page = this.knowledge.page(id)
    return page ? pageView(this.knowledge, this.finder(), page) : null
  }

  importedNote(id: string): ImportedNote | null {
    return importedNote(this.knowledge, id)
  }

  writtenLinks(id: string): Map<string, string> {
    return writtenLinks(this.knowledge, id)
  }

  /** The start of a page, as plain text. */
  wording(id: string, length: number): string {
    const said: Fact[] = []
    let left = length
    for (const fact of this.knowledge.page(id)?.facts ?? []) {
      if (left < 0) break
      said.push(fact)
      left -= fact.text.length + 1
    }
    return shortened(wordingFrom(said), length)
  }

  /**
   * The rendered body of each of these facts that still exists. `isRich`: it has Markdown or
   * pictures.
   */
  *bodies(
    ids: readonly string[],
    finder = new NameFinder(),
  ): Generator<{ body: MarkdownNode[]; words: string; isRich: boolean }> {
    const { knowledge } = this
    for (const id of ids) {
      const page = knowledge.homeOf(id)
      const fact = page?.fact(id)
      if (!page || !fact) continue
      const isRich = Boolean(fact.content.markdown ?? fact.content.pictures)
      yield {
        body: new FactRenderer(knowledge, finder).body(fact, [page]),
        words: fact.text,
        isRich,
      }
    }
  }

  /** The ids of all the pictures that this audience has. */
  *pictures(): Work<string[]> {
    const ids = new Set<string>()
    for (const { facts } of this.knowledge.pages()) {
      for (const { pictures } of facts) for (const id of pictures) ids.add(id)
      yield
    }
    return [...ids]
  }

  /** The pictures in those of these facts that still exist. */
  picturesOf(facts: readonly string[]): string[] {
    return [...new Set(facts.flatMap((id) => this.knowledge.homeOf(id)?.fact(id)?.pictures ?? []))]
  }

  /**
   * For an entry in which the GM only shows part of a page: the page's name, which players read in
   * place of the headline. Empty if the page has no name.
   */
  titleOf({ kind, element: pageId, players, to, facts }: Entry): string | undefined {
    if ((kind !== 'fact' && kind !== 'reveal') || pageId === null) return undefined
    if (to || players.length > 0) return undefined
    const name = this.knowledge.page(pageId)?.name ?? ''
    return name || facts.length > 0 ? name : undefined
  }

  /** The name of a page that shows this picture. Null if this audience does not have it. */
  pageNameWithPicture(id: string): string | null {
    const shows = ({ facts }: Page): boolean => facts.some(({ pictures }) => pictures.includes(id))
    const copied = this.knowledge === this.knowledge.table ? [] : this.knowledge.table.pages()
    return (this.knowledge.pages().find(shows) ?? copied.find(shows))?.name ?? null
  }

  /** Whether the words have the page's name or one of its aliases. */
  isNamedIn(id: string, words: string): boolean {
    const page = this.knowledge.page(id)
    // A finder for the whole World would hold up the first recap of a long campaign.
    return page !== undefined && new NameFinder([namedPage(page)]).mentioned(words).length > 0
  }

  /** The id of a page's first picture. */
  portrait(id: string): string | null {
    return portraitOf(this.knowledge.page(id))
  }

  characterPortrait(character: string): string | null {
    const known = this.knowledge.withStandIns({ character })
    return portraitOf(this.knowledge.pageOfCharacter(known.character))
  }

  /** A page's name and kind, which is cheaper than the whole page. */
  heading(
    id: string,
  ): (Pick<PageView, 'id' | 'name' | 'kind' | 'character'> & { facts: () => string[] }) | null {
    const page = this.knowledge.page(id)
    if (!page) return null
    const { name, kind, character } = page
    return { id: page.id, name, kind, character, facts: () => page.facts.map((fact) => fact.id) }
  }

  /** All pages, oldest first. With a session: those that it made or changed, as it left them. */
  *all(session?: number): Work<PageView[]> {
    const { knowledge } = this
    const pages = knowledge.pages()
    yield
    const all: PageView[] = []
    const finder = this.finder()
    for (const page of pages) {
      const view =
        session === undefined
          ? pageView(knowledge, finder, page)
          : pageViewInSession(knowledge, finder, page, session)
      if (view) all.push(view)
      yield
    }
    return all
  }

  /** These pages as that session left them, oldest first. */
  inSession(ids: string[], session: number): PageView[] {
    const wanted = new Set(ids.map((id) => this.knowledge.page(id)))
    return this.knowledge
      .pages()
      .filter((page) => wanted.has(page))
      .flatMap((page) => pageViewInSession(this.knowledge, new NameFinder(), page, session) ?? [])
  }

  /** Matching pages, newest first, each with its links and its described history. */
  page(query: WorldQuery): WorldResults {
    const { knowledge } = this
    const found = matchingPages(knowledge, query).reverse()
    const pages = found.slice(0, query.limit).map((page): PageWithHistory => {
      const view = pageView(knowledge, this.finder(), page)
      const history = view.history.flatMap((id) => knowledge.entry(id) ?? [])
      const links = linksOf(this.finder(), view)
      return { ...view, links, history: history.map((record) => knowledge.describe(record)) }
    })
    return { elements: pages, more: found.length > pages.length }
  }

  names(): Named[] {
    return this.knowledge.directory.names()
  }

  finder(): NameFinder {
    return this.knowledge.finder()
  }

  /** Fills the search cache. */
  *warmCache(): Work {
    const { revision } = this.knowledge
    if (this.warmedAt === revision) return
    yield* cacheWordsIn(this.knowledge.pages())
    this.warmedAt = revision
  }
}
