/** Searches pages by their text. */
import type { WorldQuery } from '../../../shared/requests/queries'
import { folded } from '../../../shared/text/words'
import type { Work } from '../../../shared/work'
import { searchFor } from '../../log/search'
import type { Page } from '../../world/page'
import type { Knowledge } from '../knowledge'

/** A cache shared by all audiences, as most of a player's pages are the table's. */
const cache = new WeakMap<Page, string>()

/** The page's searchable text, folded. It includes its names and its past wordings. */
export function wordsIn(page: Page): string {
  const cached = cache.get(page)
  if (cached !== undefined) return cached
  const { name, aliases, tags, facts, stored } = page
  const texts = [...page.formerFacts(), ...facts].map(({ text }) => text)
  const words = folded([name, stored?.names.shown, ...aliases, ...tags, ...texts].join('\n'))
  cache.set(page, words)
  return words
}

/** Fills the cache, so that a search is quick. */
export function* cacheWordsIn(pages: Page[]): Work {
  for (const page of pages) if (!cache.has(page)) yield void wordsIn(page)
}

/** Oldest first. Retired pages are left out, unless `retired` is set. */
export function matchingPages(
  knowledge: Knowledge,
  { search, kind, retired }: Omit<WorldQuery, 'limit'> = {},
): Page[] {
  const matches = searchFor(search)
  return knowledge
    .pages()
    .filter((page) => (retired || !page.retired) && (!kind || page.kind === kind))
    .filter((page) => !matches || matches(wordsIn(page)))
}
