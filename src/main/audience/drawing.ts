/** A fact ready to draw: its links looked up, and other pages' facts embedded. */
import { nameKey, type Named, type NameFinder } from '../../shared/links'
import { nodesIn, picturesIn, type LinkedPage, type MarkdownNode } from '../../shared/markdown'
import type { Link } from '../engine/types'
import { aroundEmbeds } from '../world/copy'
import { readingsOf } from '../world/held'
import type { Page } from '../world/page'
import type { Fact } from '../world/fact'
import {
  nameIn,
  plainWords,
  referencesIn,
  type Draft,
  type Reference,
} from '../world/markdown/tree'
import { namedCharacter, namedPage } from './directory'
import type { Knowledge } from './knowledge'

/** An embed inside an embed is shown, and one inside that is only a link. */
const DEEPEST_EMBED = 2
/** In one fact, so that pages which embed each other cannot grow without bound. */
const MOST_EMBEDDED = 200

const text = (value: string): MarkdownNode => ({ type: 'text', value })

function wordsIn(nodes: readonly MarkdownNode[]): string {
  return nodesIn(nodes)
    .map(({ value }) => value ?? '')
    .join('')
}

/** From that heading to the next that is as high. */
function sectionOf(nodes: MarkdownNode[], heading: string): MarkdownNode[] {
  const start = nodes.findIndex(
    (node) => node.type === 'heading' && nameKey(wordsIn([node])) === nameKey(heading),
  )
  const depth = nodes[start]?.depth
  if (depth === undefined) return []
  const end = nodes.findIndex((node, at) => at > start && (node.depth ?? Infinity) <= depth)
  return nodes.slice(start, end < 0 ? undefined : end)
}

/** On the GM's own pages, what is for the GM only looks so wherever it is embedded. */
function shaded(nodes: MarkdownNode[], { id }: Fact, { element }: Page): MarkdownNode[] {
  if (!element || !readingsOf(element).get(id)?.held.length) return nodes
  // A heading stays outside, so that its section can still be found.
  return nodes.map((node) =>
    node.type === 'heading' ? node : { type: 'secret', children: [node] },
  )
}

export class Drawing {
  private embedded = 0

  /** `finder` has the names that tie by themselves. */
  constructor(
    private readonly known: Knowledge,
    private readonly finder: NameFinder,
  ) {}

  /** `path` ends with the page that the fact is on, after any that embed it. */
  body(fact: Fact, path: Page[]): MarkdownNode[] {
    const { markdown, text: words, pictures = [] } = fact.content
    const plain: MarkdownNode[] = words ? [{ type: 'paragraph', children: [text(words)] }] : []
    const nodes = this.nodes(markdown ? fact.tree : plain, fact, path, false)
    const placed = picturesIn(nodes)
    const loose = pictures.filter((id) => !placed.includes(id))
    const shown = loose.map((value): MarkdownNode => ({ type: 'picture', value }))
    return shown.length > 0 ? [{ type: 'paragraph', children: shown }, ...nodes] : nodes
  }

  /** What a link leads to. */
  pageFor({ target, heading }: Reference, { content }: Fact): LinkedPage | null {
    const named = this.bearerOf(
      target,
      content.links?.find(([written]) => written === target),
    )
    if (!named) return null
    const { is, id, name, secret } = named
    return { is, id, name, secret, heading, written: true }
  }

  private bearerOf(target: string, link?: Link): Named | undefined {
    const { known } = this
    if (!link) return this.finder.exactly(nameIn(target))[0]
    const [, is, id] = link
    const page = is === 'character' ? known.pageOfCharacter(id) : known.page(id)
    const sheet = is === 'character' && known.pageless().find((each) => each.id === id)
    return page ? namedPage(page) : sheet ? namedCharacter(sheet) : undefined
  }

  private nodes(
    drafts: readonly Draft[],
    fact: Fact,
    path: Page[],
    mayEmbed: boolean,
  ): MarkdownNode[] {
    return drafts.flatMap((each): MarkdownNode[] => {
      if (each.type === 'reference') return this.reference(each, fact, path, mayEmbed)
      const { block, ...rest } = each
      const draft = block ? rest : each
      if (draft.type === 'text') return this.linked(draft.value ?? '', fact, path)
      if (!draft.children) return [draft as MarkdownNode]
      if (draft.type === 'link')
        return [{ ...draft, children: [text(plainWords(draft.children, ''))] }]
      const children = this.nodes(draft.children, fact, path, draft.type === 'paragraph')
      return draft.type === 'paragraph' && children.length > 0
        ? aroundEmbeds(children)
        : [{ ...draft, children }]
    })
  }

  private linked(words: string, fact: Fact, path: Page[]): MarkdownNode[] {
    return this.finder.stretches(words, fact.content.markdown).map(({ text: part, targets }) => {
      const [named] = targets
      if (!named || targets.some(({ is, id }) => is === 'element' && id === path.at(-1)?.id))
        return text(part)
      const { is, id, name, secret } = named
      return {
        type: 'page',
        page: { is, id, name, secret, heading: '', written: false },
        children: [text(part)],
      }
    })
  }

  private reference(link: Reference, fact: Fact, path: Page[], mayEmbed: boolean): MarkdownNode[] {
    const [, is, id] = fact.content.links?.find(([written]) => written === link.target) ?? []
    if (is === 'picture' && link.embeds) return [{ type: 'picture', value: id }]
    // A picture may be all that a link shows.
    const inner = referencesIn(link.children).flatMap((each) =>
      this.reference(each, fact, path, false),
    )
    const words = plainWords(link.children, '')
    const children = words ? [text(words)] : []
    const page = this.pageFor(link, fact)
    const shown = page && link.embeds && mayEmbed ? this.embed(page, path) : []
    if (page && shown.length > 0) return [{ type: 'embed', page, children: shown }]
    if (page) return [...inner, { type: 'page', page, children }]
    if (!link.embeds) return [...inner, ...children]
    return [{ type: 'emphasis', children: [text(`(“${words}” is not in the campaign)`)] }]
  }

  private block(id: string, path: Page[]): MarkdownNode[] {
    const page = path.at(-1) as Page
    for (const fact of page.facts) {
      const drafts = fact.content.text.includes(`^${id}`) ? nodesIn(fact.tree) : []
      const found = drafts.find((draft) => 'block' in draft && draft.block === id)
      if (found) return shaded(this.nodes([found], fact, path, false), fact, page)
    }
    return []
  }

  private embed({ is, id, heading }: LinkedPage, path: Page[]): MarkdownNode[] {
    const element = is === 'element' ? this.known.page(id) : undefined
    if (!element || path.includes(element) || path.length > DEEPEST_EMBED) return []
    if (heading.startsWith('^')) return this.block(heading.slice(1), [...path, element])
    const facts = element.facts.slice(0, Math.max(0, MOST_EMBEDDED - this.embedded))
    this.embedded += facts.length
    const nodes = facts.flatMap((fact) =>
      shaded(this.body(fact, [...path, element]), fact, element),
    )
    return heading ? sectionOf(nodes, heading) : nodes
  }
}
