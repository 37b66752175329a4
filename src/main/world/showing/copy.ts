/**
 * Makes the table's copy of some Markdown. The text as typed can hold more than it displays: the
 * name behind a link's words, a picture's file name, a plugin's code, or raw HTML.
 */
import {
  nodesIn,
  pagesIn,
  picturesIn,
  type LinkedPage,
  type MarkdownNode,
} from '../../../shared/markdown'
import type { PageRef } from '../../../shared/requests/queries'
import type { Content, Link } from '../../engine/types'
import { plainWords, referencesIn, type Draft, type Reference } from '../markdown/tree'
import { linkable, markdownFrom, wikiLink, type LinkFormat } from '../markdown/write'

/**
 * What the table gets of a link. With no `page`, a link becomes plain words, and an embed is left
 * out.
 */
export interface ShownLink {
  page?: PageRef & { name: string }
  /** These replace the link's own words. */
  words?: string
  /** `words` is the table's name for the page, where the GM wrote another name. */
  isRenamed?: boolean
}

const STARTS_WITH_ARTICLE = /^(the|an?) (?=\S)/i
const ENDS_WITH_ARTICLE = /(^|[\s(“"])(the|an?) $/i

const AS_WRITTEN: LinkFormat = {
  page: ({ name, heading }, words) =>
    name ? wikiLink(name, '', words) : `[[#${linkable(heading)}]]`,
  embed: ({ name, heading }) => `!${wikiLink(name, heading)}`,
  picture: (id) => `![[${id}]]`,
}

const text = (value: string): MarkdownNode => ({ type: 'text', value })

/** An embed is a block, so it splits the paragraph that it was written in. */
export function splitAtEmbeds(children: MarkdownNode[]): MarkdownNode[] {
  const blocks: MarkdownNode[] = []
  for (const child of children) {
    const last = blocks.at(-1)
    if (child.type === 'embed') blocks.push(child)
    else if (last?.type === 'paragraph') last.children?.push(child)
    else if (child.value?.trim() !== '') blocks.push({ type: 'paragraph', children: [child] })
  }
  return blocks
}

/**
 * Adds the pictures that the text does not embed: below it if the text links to them, or else
 * above.
 */
export function withAllPictures(
  nodes: MarkdownNode[],
  { pictures = [], links = [] }: Content,
): MarkdownNode[] {
  if (pictures.length === 0) return nodes
  const placed = new Set(picturesIn(nodes))
  const linked = new Set(links.map(([, , id]) => id))
  const paragraph = (isLinked: boolean): MarkdownNode[] => {
    const loose = pictures.filter((id) => !placed.has(id) && linked.has(id) === isLinked)
    const children = loose.map((value): MarkdownNode => ({ type: 'picture', value }))
    return children.length > 0 ? [{ type: 'paragraph', children }] : []
  }
  return [...paragraph(false), ...nodes, ...paragraph(true)]
}

/** A link such as `[[#Below]]`. If it had other words, it could give away a secret heading. */
function isToOwnHeading({ target, heading, embeds, children }: Reference): boolean {
  return !target && !embeds && heading !== '' && plainWords(children, '') === heading
}

/** The markers of footnotes whose text is not in this tree, and footnotes that are empty. */
function bareFootnotes(nodes: readonly Draft[]): Set<Draft> {
  const footnotes = nodes.filter(
    ({ type }) => type === 'footnoteReference' || type === 'footnoteDefinition',
  )
  const labelOf = (node: Draft): string | undefined =>
    'label' in node ? node.label?.toLowerCase() : undefined
  const defined = new Set(footnotes.filter(({ children }) => children?.length).map(labelOf))
  return new Set(footnotes.filter((node) => !defined.has(labelOf(node))))
}

function writtenLinkTo(page: PageRef & { name: string }, { heading }: Reference): LinkedPage {
  return { ...page, heading, secret: false, written: true }
}

class Copier {
  constructor(
    private readonly content: Content,
    private readonly shownLinkOf: (link: Reference) => ShownLink,
    private readonly bare: Set<Draft>,
  ) {}

  nodes(drafts: readonly Draft[], mayEmbed = false): MarkdownNode[] {
    return drafts.flatMap((each, at): MarkdownNode[] => {
      if (each.type === 'reference') {
        const before = drafts[at - 1]
        const hasArticle = before?.type === 'text' && ENDS_WITH_ARTICLE.test(before.value ?? '')
        return this.reference(each, mayEmbed, hasArticle)
      }
      const { block, children, ...node } = each
      // A query or a script may name what is secret, and is of no use to the table.
      if (node.type === 'folded') return []
      if (this.bare.has(each)) return []
      const id: MarkdownNode[] = block ? [{ type: 'paragraph', children: [text(`^${block}`)] }] : []
      if (!children) return [node, ...id]
      if (node.type === 'link') return [{ ...node, children: [text(plainWords(children, ''))] }]
      const inner = this.nodes(children, node.type === 'paragraph')
      if (node.type !== 'paragraph') return [{ ...node, children: inner }, ...id]
      return splitAtEmbeds(block && inner.length > 0 ? [...inner, text(` ^${block}`)] : inner)
    })
  }

  private reference(link: Reference, mayEmbed: boolean, hasArticle = false): MarkdownNode[] {
    const [, is, id] = this.content.links?.find(([written]) => written === link.target) ?? []
    if (is === 'picture' && link.embeds) return [{ type: 'picture', value: id }]
    if (isToOwnHeading(link)) {
      const page = writtenLinkTo({ is: 'element', id: '', name: '' }, link)
      return [{ type: 'page', page, children: [text(link.heading)] }]
    }
    const { page: found, isRenamed, words = plainWords(link.children, '') } = this.shownLinkOf(link)
    const page = found?.name && writtenLinkTo(found, link)
    // The name in an embed is never displayed, so it must not turn into words.
    if (link.embeds) return page && mayEmbed ? [{ type: 'embed', page }] : []
    // A picture may be all that a link shows.
    const inner = referencesIn(link.children).flatMap((each) => this.reference(each, false))
    // “The [[Mimic]]” becomes “The chest”, and not “The A chest”.
    const fitted = isRenamed && hasArticle ? words.replace(STARTS_WITH_ARTICLE, '') : words
    const children = fitted ? [text(fitted)] : []
    return [...inner, ...(page ? [{ type: 'page' as const, page, children }] : children)]
  }
}

/**
 * `tree` is the content's parsed Markdown. The text stays as it was typed wherever that is safe.
 * Unless `mayDangle` is set, a link to nothing loses its brackets, and a footnote with no text
 * loses its marker.
 */
export function copyForTable(
  content: Content,
  tree: readonly Draft[],
  shownLinkOf: (link: Reference) => ShownLink,
  mayDangle = false,
): Content {
  const all = nodesIn(tree)
  const shownLinks = all
    .filter((node) => node.type === 'reference')
    .map((link) => ({ link, ...shownLinkOf(link) }))
  const showsAll = shownLinks.every(({ link, page, words }) => {
    const typed = plainWords(link.children, '')
    const isPlain = !link.embeds && !link.heading && (words ?? typed) === typed
    return isPlain && (page ?? mayDangle) && [page?.name, typed].includes(link.target)
  })
  const hasCode = all.some(({ type }) => type === 'folded')
  const bare = bareFootnotes(mayDangle ? [] : all)
  if (showsAll && !hasCode && bare.size === 0 && !content.text.includes('<')) {
    const links = shownLinks.flatMap(({ link, page }): Link[] =>
      page ? [[link.target, page.is, page.id]] : [],
    )
    return { ...content, links }
  }
  const nodes = new Copier(content, shownLinkOf, bare).nodes(tree)
  const { pictures = [] } = content
  const body = withAllPictures(nodes, content)
  const links = [
    ...pagesIn(body).flatMap(({ is, id, name }): Link[] =>
      name ? [[linkable(name), is, id]] : [],
    ),
    ...pictures.map((id): Link => [id, 'picture', id]),
  ]
  return { ...content, text: markdownFrom(body, AS_WRITTEN), links }
}
