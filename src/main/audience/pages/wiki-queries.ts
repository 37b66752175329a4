/** Queries for the World's screens: the list, a page, and the chart of Ties. */
import { PAGE_KINDS } from '../../../shared/game'
import {
  byAlphabet,
  sortKey,
  mayName,
  namedKey,
  nameKey,
  type Named,
} from '../../../shared/world/links'
import type { LogResults } from '../../../shared/log'
import { runOn } from '../../../shared/text/prose'
import type { ListQuery, PageRef } from '../../../shared/requests/queries'
import { distinctTags, tagKey } from '../../../shared/markdown/tags'
import { folded, playedBy } from '../../../shared/text/words'
import type { Listed, Listing, TieMap, WikiPage } from '../../../shared/world'
import { playerName } from '../../engine/lookup'
import type { Character } from '../../engine/types'
import { isListed, isPrep } from '../../log/record'
import { searchFor } from '../../log/search'
import type { Page } from '../../world/page'
import type { Fact } from '../../world/fact'
import { namedCharacter, namedPage } from '../knowledge/names'
import { documentOf } from './document'
import { FactRenderer } from './fact-renderer'
import type { Knowledge } from '../knowledge'
import { matchingPages, wordsIn } from './search'
import { outgoingLinks, buildPageView, portraitOf, wordingFrom } from './page-view'
import { factView } from './fact-view'

const EXCERPT_LENGTH = 240
/** With more nodes than this, the labels cannot be read. */
const MOST_ON_A_MAP = 40
const MOST_TIES = 100
const MOST_TAGS = 200

/** The page has something that the table has not been shown. */
function hasSecrets({ stored }: Page): boolean {
  if (!stored) return false
  const { secret, names, facts } = stored
  return secret || names.hasSecrets || facts.standing.some(({ id }) => !stored.copy(id))
}

function commonest(tags: string[]): string[] {
  const counts = new Map<string, number>()
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1)
  const sorted = [...counts].sort((a, b) => b[1] - a[1]).map(([tag]) => tag)
  return distinctTags(sorted).slice(0, MOST_TAGS)
}

export class WikiQueries {
  /** Caches each page's sort key, and its folded names, one on each line. */
  private readonly sortKeys = new WeakMap<Page, { key: string; names: string }>()

  constructor(private readonly knowledge: Knowledge) {}

  find(ref: PageRef): Listed | null {
    const { knowledge } = this
    const page = knowledge.pageAt(ref)
    if (page) return this.listed(page)
    const sheet = knowledge.pagelessAt(ref)
    if (!sheet) return null
    const excerpt = playedBy(sheet.player && playerName(knowledge.state, sheet.player))
    return { ...namedCharacter(sheet), kind: null, excerpt, picture: null }
  }

  /** The table may know a page by another id than the GM does. */
  shownRef({ is, id }: PageRef): PageRef {
    const page = is === 'element' ? this.knowledge.page(id)?.stored : undefined
    return { is, id: page?.shownId ?? id }
  }

  list(query: ListQuery): Listing {
    const { knowledge } = this
    const { search, only, kind, tag, retired, limit, skip = 0 } = query
    const matches = searchFor(search)
    let found = matchingPages(knowledge, { search, retired })
      .filter((page) => only !== 'secret' || hasSecrets(page))
      .filter((page) => only !== 'nameless' || !page.name)
      .reverse()
    const tags = commonest(found.flatMap((page) => page.tags))
    if (tag) found = found.filter((page) => page.tags.some((each) => tagKey(each) === tagKey(tag)))
    const typed = folded(search ?? '').trim()
    // The lower, the nearer the top: an exact name, a word's start, any match, no name.
    const rank = (page: Page): number => {
      if (!page.name) return 4
      if (!matches) return 3
      if (page.name === search?.trim()) return -2
      if (nameKey(page.name) === nameKey(search ?? '')) return -1
      const { names } = this.sortKeysOf(page)
      if (!matches(names)) return 3
      if (names.includes(`\n${typed}\n`)) return 0
      return names.includes(`\n${typed}`) || names.includes(` ${typed}`) ? 1 : 2
    }
    const shown = found
      .filter((page) => !kind || page.kind === kind)
      .map((page) => ({ page, rank: rank(page), key: page.name && this.sortKeysOf(page).key }))
      .sort((a, b) => a.rank - b.rank || byAlphabet(a.key, b.key))
    const cast = knowledge
      .pageless()
      .filter((each) => (retired || !each.retired) && (matches?.(folded(each.name)) ?? true))
      .filter(() => (kind ?? 'character') === 'character' && !only && !tag)
    // In a search, characters with no page follow the pages whose names match. Otherwise they come
    // last.
    const all: (Page | Character)[] = shown.map(({ page }) => page)
    all.splice(matches ? shown.filter((each) => each.rank < 2).length : all.length, 0, ...cast)
    const listed = all
      .slice(skip, skip + limit)
      .flatMap((each) =>
        'player' in each ? (this.find({ is: 'character', id: each.id }) ?? []) : this.listed(each),
      )
    const count = (each: string): number => found.filter((page) => page.kind === each).length
    return {
      listed,
      more: all.length > skip + limit,
      tags,
      counts: Object.fromEntries(
        PAGE_KINDS.map((each) => [each, count(each)]),
      ) as Listing['counts'],
    }
  }

  page(ref: PageRef): WikiPage | null {
    const { knowledge } = this
    const about = this.find(ref)
    if (!about) return null
    const page = about.is === 'element' ? knowledge.page(about.id) : undefined
    if (!page)
      return { about, element: null, document: null, ties: this.tiesOf(about, [], MOST_TIES) }
    const document = page.stored ? documentOf(knowledge, page, page.stored) : null
    const facts = page.facts
      .filter(({ played }) => played || !document)
      .map((fact) => factView(knowledge, knowledge.finder(), fact, page, true))
    const drawn = (document?.facts ?? []).map(({ body }) => ({ text: '', body }))
    const links = outgoingLinks(knowledge.finder(), page.id, [...drawn, ...facts])
    return {
      about,
      element: {
        ...buildPageView(page, facts, knowledge.historyOf(page)),
        aliases: page.stored?.names.own ?? page.aliases,
      },
      document,
      ties: this.tiesOf(about, links, MOST_TIES),
    }
  }

  /**
   * The latest entries that made and changed a page, oldest first. A run of edits counts as one.
   */
  history(id: string, limit: number): LogResults {
    const { knowledge } = this
    const page = knowledge.page(id)
    const all = (page ? knowledge.historyOf(page) : []).filter(
      (record) => isListed(record) || (isPrep(record) && !('continues' in record.event)),
    )
    return {
      entries: all.slice(-limit).map((record) => knowledge.describe(record)),
      more: all.length > limit,
    }
  }

  /** The pages nearest to `around`, and then those that were written about most recently. */
  map(around?: PageRef): TieMap {
    const nodes = new Map<string, Listed>()
    const add = (node: Listed | null): void => {
      if (node && nodes.size < MOST_ON_A_MAP) nodes.set(namedKey(node), node)
    }
    if (around) add(this.find(around))
    for (const node of nodes.values()) {
      if (nodes.size >= MOST_ON_A_MAP) break
      this.tiesOf(node, this.linksFrom(node), MOST_ON_A_MAP).forEach(add)
    }
    const named = matchingPages(this.knowledge).filter(({ name }) => name)
    const cut = named.length > MOST_ON_A_MAP
    if (!around || !cut) {
      const latest = named
        .map((page) => ({ page, at: this.knowledge.historyOf(page).at(-1)?.index ?? 0 }))
        .sort((a, b) => b.at - a.at)
      for (const { page } of latest.slice(0, MOST_ON_A_MAP)) add(this.listed(page))
    }
    for (const node of [...nodes.values()]) {
      for (const each of this.linksFrom(node)) {
        const found = this.find(each)
        if (found?.is === 'character' || found?.character) add(found)
      }
    }
    // Sorted by key, so that selecting another node does not change the layout.
    const keys = [...nodes.keys()].sort()
    const ties = new Map<string, [number, number]>()
    for (const [from, key] of keys.entries()) {
      for (const each of this.linksFrom(nodes.get(key) as Listed)) {
        const to = keys.indexOf(namedKey(each))
        const tie: [number, number] = [Math.min(from, to), Math.max(from, to)]
        if (to >= 0) ties.set(tie.join(), tie)
      }
    }
    return { nodes: keys.flatMap((key) => nodes.get(key) ?? []), ties: [...ties.values()], cut }
  }

  private listed(page: Page): Listed {
    const wording = wordingFrom(page.facts.slice(0, 5)).slice(0, EXCERPT_LENGTH)
    const [note] = page.stored?.notes.values() ?? []
    return {
      ...namedPage(page),
      kind: page.kind,
      excerpt: runOn(wording),
      picture: portraitOf(page),
      ...(note && { folders: note.path.split('/').slice(0, -1) }),
    }
  }

  private sortKeysOf(page: Page): { key: string; names: string } {
    const cached = this.sortKeys.get(page)
    if (cached) return cached
    const { name, aliases, shownAs = '' } = namedPage(page)
    const key = sortKey(name)
    const keys = { key, names: `\n${folded([name, key, shownAs, ...aliases].join('\n'))}\n` }
    this.sortKeys.set(page, keys)
    return keys
  }

  /** The outgoing links of a page that is not being drawn. Plain facts need no rendering. */
  private linksFrom({ is, id }: PageRef): PageRef[] {
    const page = is === 'element' ? this.knowledge.page(id) : undefined
    if (!page) return []
    const finder = this.knowledge.finder()
    const facts = page.facts.map((fact) => ({
      text: fact.content.text,
      body: fact.content.markdown
        ? new FactRenderer(this.knowledge, finder).body(fact, [page])
        : undefined,
    }))
    return outgoingLinks(finder, page.id, facts)
  }

  /** The pages that this one names, followed by those that name it. */
  private tiesOf(about: Named, named: PageRef[], most: number): Listed[] {
    const { knowledge } = this
    const ties = named.slice(0, most).flatMap((each) => this.find(each) ?? [])
    const listed = new Set([about, ...ties].flatMap(({ is, id }) => (is === 'element' ? id : [])))
    const may = mayName(about)
    const key = namedKey(about)
    const page = knowledge.page(about.id)
    const ids = new Set([about.id, about.character, ...(page ? knowledge.idsOf(page) : [])])
    const mayLink = ({ content }: Fact): boolean =>
      content.links?.some(([, , id]) => ids.has(id)) ?? false
    for (const page of matchingPages(this.knowledge).reverse()) {
      if (ties.length >= most) break
      if (listed.has(page.id)) continue
      if (!may(wordsIn(page)) && !page.facts.some(mayLink)) continue
      if (this.linksFrom({ is: 'element', id: page.id }).some((each) => namedKey(each) === key))
        ties.push(this.listed(page))
    }
    return ties
  }
}
