/** Builds a fact's Markdown tree for display, with its links resolved and its embeds filled in. */
import type { Named, NameFinder } from '../../../shared/world/links'
import type { LinkedPage, MarkdownNode } from '../../../shared/markdown'
import type { Link } from '../../engine/types'
import { splitAtEmbeds, withAllPictures } from '../../world/showing/copy'
import type { Page } from '../../world/page'
import type { Fact } from '../../world/fact'
import {
  nameIn,
  plainWords,
  referencesIn,
  type Draft,
  type Reference,
} from '../../world/markdown/tree'
import { statBlockOf } from '../../world/markdown/stat-block'
import { namedCharacter, namedPage } from '../knowledge/names'
import type { Knowledge } from '../knowledge'
import { EmbedMarks, type EmbeddedPart } from './embed-marks'
import { mayLinkToItself, sectionsOf, type Part } from './sections'

/** An embed inside an embed is shown. A third level is only a link. */
const DEEPEST_EMBED = 2
/**
 * The most facts embedded in one fact, so that pages which embed each other cannot grow without
 * bound.
 */
const MOST_EMBEDDED = 500
const GOES_ON = 'It goes on, on its own page.'

const text = (value: string): MarkdownNode => ({ type: 'text', value })

function aside(words: string): MarkdownNode {
  return { type: 'emphasis', children: [text(words)] }
}

function linkTo({ is, id, name, secret }: Named, heading: string): LinkedPage {
  return { is, id, name, secret, heading, written: true }
}

export class FactRenderer {
  private embedded = 0

  /** `finder` has the names that are linked automatically. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly finder: NameFinder = knowledge.finder(),
    private readonly marks = new EmbedMarks(knowledge),
  ) {}

  /** `path` lists the pages that embed the fact, and ends with the fact's own page. */
  body(fact: Fact, path: Page[]): MarkdownNode[] {
    const { markdown, text: words } = fact.content
    const plain: MarkdownNode[] = words ? [{ type: 'paragraph', children: [text(words)] }] : []
    const [page, isEmbedded] = path
    const anchors =
      markdown && page && !isEmbedded && mayLinkToItself(page)
        ? sectionsOf(page).anchorsIn(fact)
        : undefined
    const drafts = (markdown ? fact.tree : plain).map((draft, at) =>
      anchors?.has(at) ? { ...draft, anchor: anchors.get(at) } : draft,
    )
    return withAllPictures(this.nodes(drafts, fact, path, false), fact.content)
  }

  /** The page that a link leads to. */
  pageFor({ target, heading }: Reference, { content }: Fact): LinkedPage | null {
    const named = this.findNamed(
      target,
      content.links?.find(([written]) => written === target),
    )
    return named ? linkTo(named, heading) : null
  }

  private findNamed(target: string, link?: Link): Named | undefined {
    const { knowledge } = this
    if (!link) return this.finder.exactly(nameIn(target))[0]
    const [, is, id] = link
    const page = knowledge.pageAt({ is, id })
    if (page) return namedPage(page)
    const sheet = knowledge.pagelessAt({ is, id })
    return sheet && namedCharacter(sheet)
  }

  private nodes(
    drafts: readonly Draft[],
    fact: Fact,
    path: Page[],
    mayEmbed: boolean,
  ): MarkdownNode[] {
    return drafts.flatMap((each): MarkdownNode[] => {
      if (each.type === 'reference') return this.reference(each, fact, path, mayEmbed)
      const statBlock = statBlockOf(each)
      if (statBlock) return [{ ...each, children: this.nodes(statBlock, fact, path, false) }]
      const { block, ...rest } = each
      const draft = block ? rest : each
      if (draft.type === 'text') return this.linked(draft.value ?? '', fact, path)
      if (!draft.children) return [draft as MarkdownNode]
      if (draft.type === 'link')
        return [{ ...draft, children: [text(plainWords(draft.children, ''))] }]
      const children = this.nodes(draft.children, fact, path, draft.type === 'paragraph')
      return draft.type === 'paragraph' && children.length > 0
        ? splitAtEmbeds(children)
        : [{ ...draft, children }]
    })
  }

  private linked(words: string, fact: Fact, path: Page[]): MarkdownNode[] {
    return this.finder.segments(words, fact.content.markdown).map(({ text: part, targets }) => {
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
    // A link's label may be a picture.
    const inner = referencesIn(link.children).flatMap((each) =>
      this.reference(each, fact, path, false),
    )
    const words = plainWords(link.children, '')
    const children = words ? [text(words)] : []
    // A picture that is linked but not embedded is shown below its fact.
    if (is === 'picture') return [...inner, ...children]
    const own = link.target ? undefined : path.at(-1)
    const page = own ? linkTo(namedPage(own), link.heading) : this.pageFor(link, fact)
    const shown = page && link.embeds && mayEmbed ? this.embed(page, path) : []
    if (page && !shown)
      return [{ type: 'page', page, children }, text(' '), aside('(no such part)')]
    const anchor = own && path.length === 1 ? sectionsOf(own).anchorFor(link.heading) : undefined
    if (own && !link.embeds && path.length === 1 && !anchor) return children
    if (shown?.length) return shown
    if (page) return [...inner, { type: 'page', page, children, ...(anchor && { anchor }) }]
    if (!link.embeds) return [...inner, ...children]
    return [aside(`(“${words}” is not in the campaign)`)]
  }

  /** Null if the page has no such section. Empty if it should only be linked here. */
  private embed(link: LinkedPage, path: Page[]): MarkdownNode[] | null {
    const { is, id, heading } = link
    const page = is === 'element' ? this.knowledge.page(id) : undefined
    const left = MOST_EMBEDDED - this.embedded
    if (!page || (!heading && path.includes(page))) return []
    if (heading && !sectionsOf(page).has(heading)) return null
    if (path.length > DEEPEST_EMBED || left <= 0) return []
    const inner = [...path, page]
    const embedOf = (parts: EmbeddedPart[], rest: MarkdownNode[] = []): MarkdownNode[] => {
      const children = [...this.marks.shaded(page, parts), ...rest]
      if (children.length === 0) return []
      return [{ type: 'embed', page: link, children, ...this.marks.known(page, parts) }]
    }
    const found = heading.startsWith('^') && sectionsOf(page).block(heading)
    if (found) {
      this.embedded++
      const { fact, block } = found
      const isWhole = fact.tree.every((each) => each === block)
      return embedOf([{ fact, nodes: this.nodes([block], fact, inner, false), isWhole }])
    }
    const all: Part[] = heading
      ? sectionsOf(page).section(heading, left + 1)
      : page.facts.slice(0, left + 1).map((fact) => ({ fact, from: 0 }))
    this.embedded += Math.min(all.length, left)
    const parts = all.slice(0, left).map(({ fact, from, to }) => {
      const isWhole = from === 0 && to === undefined
      const nodes = isWhole
        ? this.body(fact, inner)
        : this.nodes(fact.tree.slice(from, to), fact, inner, false)
      return { fact, nodes, isWhole }
    })
    const rest: MarkdownNode = { type: 'page', page: link, children: [aside(GOES_ON)] }
    return embedOf(parts, all.length > left ? [{ type: 'paragraph', children: [rest] }] : [])
  }
}
