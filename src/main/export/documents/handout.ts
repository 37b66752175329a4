/** The World's pages by kind, linked to each other: as a handout, or as the story's last chapter. */
import { byAlphabet, sortKey } from '../../../shared/world/links'
import { listOf } from '../../../shared/text/words'
import type { Work } from '../../../shared/work'
import type { PageView, FactView } from '../../../shared/world'
import type { ExportContext } from '../context'
import { groupByKind, worldTitle, writtenFacts } from '../pages'
import { emptyChapter, subtitleOf } from './common'
import { createLinker, withLinks } from './links'
import {
  group,
  heading,
  kindHeading,
  paragraph,
  text,
  written,
  type Block,
  type Chapter,
  type Document,
} from './tree'

interface PageGroup {
  title: string
  /** In alphabetical order. */
  named: PageView[]
  nameless: PageView[]
}

interface SortedWorld {
  groups: PageGroup[]
  /** By page id: the id of its heading. */
  targets: Map<string, string>
}

interface Layout {
  /** Of the headings of the kinds. */
  depth: number
  hasCredits: boolean
}

export function* sortWorld(context: ExportContext): Work<SortedWorld> {
  const listed = context.pages.filter(
    (page) => !page.retired && (page.name || writtenFacts(page).length > 0),
  )
  const groups: PageGroup[] = []
  for (const { title, pages } of groupByKind(listed)) {
    yield
    const named = pages
      .flatMap((page) => (page.name ? { page, key: sortKey(page.name) } : []))
      .sort((a, b) => byAlphabet(a.key, b.key))
      .map(({ page }) => page)
    groups.push({ title, named, nameless: pages.filter(({ name }) => !name) })
  }
  const named = groups.flatMap((each) => each.named)
  return { groups, targets: new Map(named.map(({ id }, at) => [id, `page-${at + 1}`])) }
}

function bylineOf({ name, aliases, tags, secret }: PageView): string {
  return [name && secret && 'Secret', aliases.length > 0 && `Also ${listOf(aliases)}`, ...tags]
    .filter(Boolean)
    .join(' · ')
}

/** The sections of one written page share a credit, which follows the last of them. */
function creditOf({ credit, when, markdown }: FactView, next?: FactView): string {
  const isShared = markdown && next?.markdown && next.credit === credit && next.when === when
  return isShared ? '' : `${credit}, ${when}`
}

function factBlock(fact: FactView, isSecret: boolean, creditText: string): Block | null {
  const warning = isSecret && text('Secret', 'warning')
  const credit = text(creditText, 'credit')
  if (!fact.body) return paragraph([warning, written(fact.text), credit])
  const body: Block = { type: 'markdown', body: fact.body }
  return group(['fact'], [paragraph([warning]), body, paragraph([credit])])
}

function pageBlock(page: PageView, target: string | undefined, layout: Layout): Block {
  const facts = writtenFacts(page).map((fact, at, all) => {
    const isSecret = fact.secret || (page.secret && !page.name)
    return factBlock(fact, isSecret, layout.hasCredits ? creditOf(fact, all[at + 1]) : '')
  })
  return group(
    ['page', page.kind, !page.name && 'item'],
    [
      page.name && heading(layout.depth + 1, [text(page.name)], target),
      paragraph([text(bylineOf(page))], 'byline'),
      ...facts,
    ],
  )
}

export function worldChapter(
  { finder }: ExportContext,
  { groups, targets }: SortedWorld,
  layout: Layout,
): Chapter {
  function* blocks(): Generator<Block, void, void> {
    for (const { title, named, nameless } of groups) {
      yield kindHeading(layout.depth, title)
      // After a named page, a nameless one would look like a part of it.
      for (const page of [...nameless, ...named]) {
        const link = createLinker(finder, (id) => targets.get(id), { ownPageId: page.id })
        yield withLinks(pageBlock(page, targets.get(page.id), layout), link)
      }
    }
  }
  const outline = groups.flatMap(({ title, named }) => [
    { text: title },
    ...named.map(({ id, name }) => ({ text: name, id: targets.get(id) })),
  ])
  return { blocks: blocks(), outline }
}

export function* handoutDocument(context: ExportContext): Work<Document> {
  const world = yield* sortWorld(context)
  const { groups, targets } = world
  const index = groups
    .filter(({ named }) => named.length > 0)
    .map(({ title, named }) => ({
      title,
      links: named.map(({ id, name }) => ({ text: name, target: targets.get(id) ?? '' })),
    }))
  return {
    style: 'world',
    title: context.title,
    subtitle: subtitleOf(context, worldTitle(context)),
    cast: { names: context.cast },
    index: targets.size > 1 ? index : undefined,
    pageTargets: targets,
    chapters: [
      groups.length > 0
        ? worldChapter(context, world, { depth: 2, hasCredits: true })
        : emptyChapter('Nothing has been established yet.'),
    ],
  }
}
