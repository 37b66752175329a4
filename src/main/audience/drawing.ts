/** A fact as one audience may see it: its links looked up, and other pages' facts embedded. */
import { nameKey, type Named, type NameFinder } from '../../shared/links'
import { nodesIn, picturesIn, type LinkedPage, type MarkdownNode } from '../../shared/markdown'
import type { Character } from '../engine/types'
import type { Element } from '../world/element'
import type { Fact } from '../world/facts'
import {
  nameIn,
  plainWords,
  referencesIn,
  type Draft,
  type Reference,
} from '../world/markdown/tree'
import type { Gate } from './gate'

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

/** An embed is a block, so it parts the paragraph that it was written in. */
function aroundEmbeds(children: MarkdownNode[]): MarkdownNode[] {
  const blocks: MarkdownNode[] = []
  for (const child of children) {
    const last = blocks.at(-1)
    if (child.type === 'embed') blocks.push(child)
    else if (last?.type === 'paragraph') last.children?.push(child)
    else if (child.value?.trim() !== '') blocks.push({ type: 'paragraph', children: [child] })
  }
  return blocks
}

export class Drawing {
  private embedded = 0

  /** `finder` has the names that tie by themselves. */
  constructor(
    private readonly gate: Gate,
    private readonly finder: NameFinder,
  ) {}

  /** `path` ends with the page that the fact is on, after any that embed it. */
  body(fact: Fact, path: Element[]): MarkdownNode[] {
    const { markdown, text: words, pictures = [] } = fact.content
    const plain: MarkdownNode[] = words ? [{ type: 'paragraph', children: [text(words)] }] : []
    const nodes = this.nodes(markdown ? fact.parsed.tree : plain, fact, path, false)
    const placed = picturesIn(nodes)
    const loose = pictures.filter((id) => !placed.includes(id))
    const shown = loose.map((value): MarkdownNode => ({ type: 'picture', value }))
    return shown.length > 0 ? [{ type: 'paragraph', children: shown }, ...nodes] : nodes
  }

  /** What a link leads to. To the table, a link to a secret is like one to nothing. */
  pageFor({ target, heading, children }: Reference, { content }: Fact): LinkedPage | null {
    const { gate } = this
    const [, is, id = ''] = content.links?.find(([written]) => written === target) ?? []
    const element =
      is === 'element' ? gate.linked(id, nameIn(target), plainWords(children, '')) : undefined
    const sheet =
      is === 'character'
        ? gate.disguised(gate.state.characters.find((each) => each.id === id))
        : undefined
    const page = sheet ? gate.pageOf(sheet.id) : element
    const byName = is ? undefined : this.finder.exactly(nameIn(target))[0]
    const named = page ? gate.named(page) : sheet ? namedCharacter(sheet) : byName
    return named
      ? {
          is: named.is,
          id: named.id,
          name: named.name,
          secret: named.secret,
          heading,
          written: true,
        }
      : null
  }

  private nodes(
    drafts: readonly Draft[],
    fact: Fact,
    path: Element[],
    mayEmbed: boolean,
  ): MarkdownNode[] {
    return drafts.flatMap((each): MarkdownNode[] => {
      if (each.type === 'reference') return this.reference(each, fact, path, mayEmbed)
      const { block, ...rest } = each
      const draft = block ? rest : each
      // A query or a script may name what is secret, and is of no use to the table.
      if (draft.type === 'folded' && !this.gate.isGm) return []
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

  private linked(words: string, fact: Fact, path: Element[]): MarkdownNode[] {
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

  private reference(
    link: Reference,
    fact: Fact,
    path: Element[],
    mayEmbed: boolean,
  ): MarkdownNode[] {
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
    // The name of what is embedded was never meant to be read.
    if (link.embeds && !this.gate.isGm) return []
    if (page) {
      const heading = this.gate.isGm ? page.heading : ''
      return [...inner, { type: 'page', page: { ...page, heading }, children }]
    }
    if (!link.embeds) return [...inner, ...children]
    return [{ type: 'emphasis', children: [text(`(“${words}” is not in the campaign)`)] }]
  }

  private block(id: string, path: Element[]): MarkdownNode[] {
    for (const fact of this.gate.facts(path.at(-1) as Element)) {
      const drafts = fact.content.text.includes(`^${id}`) ? nodesIn(fact.parsed.tree) : []
      const found = drafts.find((draft) => 'block' in draft && draft.block === id)
      if (found) return this.nodes([found], fact, path, false)
    }
    return []
  }

  private embed({ is, id, heading }: LinkedPage, path: Element[]): MarkdownNode[] {
    const element = is === 'element' ? this.gate.element(id) : undefined
    if (!element || path.includes(element) || path.length > DEEPEST_EMBED) return []
    if (heading.startsWith('^')) return this.block(heading.slice(1), [...path, element])
    const facts = this.gate.facts(element).slice(0, Math.max(0, MOST_EMBEDDED - this.embedded))
    this.embedded += facts.length
    const nodes = facts.flatMap((fact) => this.body(fact, [...path, element]))
    return heading ? sectionOf(nodes, heading) : nodes
  }
}

export function namedCharacter({ id, name, retired, secret }: Character): Named {
  return { is: 'character', id, name, aliases: [], secret: secret ?? false, retired }
}
