/** Builds the view of a page for one audience. */
import { namedKey, type NameFinder } from '../../../shared/world/links'
import { pagesIn } from '../../../shared/markdown'
import { sentences } from '../../../shared/text/prose'
import type { PageRef } from '../../../shared/requests/queries'
import type { PageView, FactView } from '../../../shared/world'
import { isStruck } from '../../engine/past-entries'
import type { PastEntry } from '../../engine/types'
import { isListed, isQuiet } from '../../log/record'
import { isFact } from '../../world/entries'
import type { Page } from '../../world/page'
import type { Knowledge } from '../knowledge'
import { factView } from './fact-view'

export function wordingFrom(facts: readonly { text: string }[]): string {
  return sentences(facts.map(({ text }) => text))
}

/** The id of the page's first picture. */
export function portraitOf(page: Page | undefined): string | null {
  return page?.facts.find(({ pictures }) => pictures.length > 0)?.pictures[0] ?? null
}

export function buildPageView(page: Page, facts: FactView[], history: PastEntry[]): PageView {
  const { id, kind, name, aliases, tags, character, retired, stored } = page
  const shown = stored?.isKnown ? stored.names.shown : (stored?.names.shownAs ?? name)
  return {
    id,
    kind,
    name,
    aliases,
    tags,
    character,
    ...(stored && { shownAs: shown === name ? null : shown }),
    wording: sentences(facts.map(({ words }) => words)),
    retired,
    secret: stored?.secret ?? false,
    facts,
    history: history
      .filter((entry) => isListed(entry) && !isStruck(entry))
      .map((entry) => entry.id),
  }
}

export function pageView(knowledge: Knowledge, finder: NameFinder, page: Page): PageView {
  const facts = page.facts.map((fact) => factView(knowledge, finder, fact, page))
  return buildPageView(page, facts, knowledge.historyOf(page))
}

/**
 * The page as it was at the end of that session, but with its current names, and without what has
 * been hidden since. Null unless the session made or changed it.
 */
export function pageViewInSession(
  knowledge: Knowledge,
  finder: NameFinder,
  page: Page,
  session: number,
): PageView | null {
  const isEarly = ({ id }: PastEntry): boolean =>
    !page.stored && (knowledge.revealedIn(id) ?? 0) > session
  const history = knowledge
    .historyOf(page)
    .filter((entry) => entry.session <= session && !isEarly(entry))
  const last = history.findLast(
    (entry) =>
      isListed(entry) &&
      !isStruck(entry) &&
      (isFact(entry) || entry.event.type === 'revealed' || !isQuiet(entry)),
  )
  if (last?.session !== session) return null
  const { facts, kind, retired, kept } = knowledge.asOf(page, session)
  if (facts.length === 0 && !kept) return null
  return {
    ...buildPageView(
      page,
      facts.map((fact) => factView(knowledge, finder, fact, page)),
      history,
    ),
    kind,
    retired,
  }
}

/** The other pages and the characters that a page's facts link to or name, each once. */
export function outgoingLinks(
  finder: NameFinder,
  pageId: string,
  facts: readonly Pick<FactView, 'text' | 'body'>[],
): PageRef[] {
  const others = facts
    .flatMap(({ text, body }): PageRef[] => (body ? pagesIn(body) : finder.mentioned(text, pageId)))
    .filter(({ is, id }) => is !== 'element' || id !== pageId)
  return [...new Map(others.map((each) => [namedKey(each), each])).values()]
}

/** The ids of the pages among its outgoing links. */
export function linksOf(finder: NameFinder, { id, facts }: PageView): string[] {
  return outgoingLinks(finder, id, facts).flatMap((link) => (link.is === 'element' ? link.id : []))
}
