/** Converts Markdown to the app's own tree. */
import type { Nodes, Parents, Root } from 'mdast'
import { calloutTitle } from '../../../../shared/markdown/callouts'
import { isJustWords, isWidget } from '../../../../shared/markdown/html'
import { CALLOUT, calloutIn, descendants, parse, spanOf } from '../parse'
import { diceIn, isPluginSpan, isScript } from '../plugins'
import { htmlBlocks } from './html'
import { withInlineFootnotes } from './inline-footnotes'
import { htmlBlock, htmlWords, textNodes, linkTo, reference, text, withBareLinks } from './leaves'
import { referencesIn, type Draft, type Reference } from './nodes'

export * from './nodes'

/** Deeper than this, the rest is shown as it was typed. */
const DEEPEST = 24
/** Obsidian takes a single bar for the heading of a table with any number of columns. */
const BARE_TABLE = /^\|[ |]*\n([ |:]*-[ |:-]*)(?=\n)/
const BLOCK_ID = /(?:^|\s)\^([\w-]+)$/

class Builder {
  private isInLink = false
  private readonly urls = new Map<string, string>()
  private readonly used = new Set<string>()

  constructor(
    private readonly source: string,
    root: Nodes,
  ) {
    for (const node of descendants(root)) {
      if (node.type === 'definition') this.urls.set(node.identifier, node.url)
      else if ('referenceType' in node) this.used.add(node.identifier)
    }
  }

  inside(parent: Parents, depth: number): Draft[] {
    const holdsBlocks = /^(root|blockquote|listItem|footnoteDefinition)$/.test(parent.type)
    const all: Draft[] = []
    for (const child of parent.children) {
      const drafts = depth > DEEPEST ? [text(this.typed(child))] : this.drafts(child, depth + 1)
      const isLoose = holdsBlocks && (depth > DEEPEST || /^(html|definition)$/.test(child.type))
      const isBlock = /^(folded|paragraph|table)$/.test(drafts[0]?.type ?? 'paragraph')
      all.push(
        ...(isLoose && !isBlock ? [{ type: 'paragraph' as const, children: drafts }] : drafts),
      )
      const block = child.type === 'paragraph' && BLOCK_ID.exec(this.typed(child).slice(-100))
      // An id on a line of its own names the block above it.
      if (block && /^\S+$/.test(this.typed(child))) all.pop()
      if (block) Object.assign(all.at(-1) ?? {}, { block: block[1] })
    }
    return withInlineFootnotes(all)
  }

  private typed(node: Nodes): string {
    return this.source.slice(...spanOf(node))
  }

  private urlOf(link: { url: string } | { identifier: string }): string {
    return 'url' in link ? link.url : (this.urls.get(link.identifier) ?? '')
  }

  /** A quotation's text without its own `>`, or those of the quotations round it. */
  private unquoted(node: Nodes): string {
    const [start] = spanOf(node)
    const margin = this.source.slice(this.source.lastIndexOf('\n', start) + 1, start)
    const levels = margin.split('>').length
    return this.typed(node).replace(new RegExp(`^(?:[ \\t]*>){1,${levels}} ?`, 'gm'), '')
  }

  private drafts(node: Nodes, depth: number): Draft[] {
    const callout = calloutIn(node, this.source)
    if (callout) return [this.callout(node, callout, depth)]
    const [head, rule] = (node.type === 'paragraph' && BARE_TABLE.exec(this.typed(node))) || []
    if (head && rule) {
      const cells = '| '.repeat(rule.match(/-+/g)?.length ?? 0)
      return nestedTree(`${cells}|\n${rule}${this.typed(node).slice(head.length)}`, depth + 6)
    }
    const { isInLink } = this
    this.isInLink ||= node.type === 'link' || node.type === 'linkReference'
    const children = 'children' in node ? this.inside(node, depth) : []
    this.isInLink = isInLink
    switch (node.type) {
      case 'text':
        return isInLink ? textNodes(node.value) : withBareLinks(node.value)
      case 'html':
        return this.html(node.value)
      case 'wikiLink': {
        const embeds = node.value.startsWith('!')
        const [target = '', ...label] = node.value.slice(embeds ? 3 : 2, -2).split(/\\?\|/)
        // After an embed's bar come its size and its place.
        return [reference(target, embeds, label[0] && !embeds ? [text(label.join('|'))] : [])]
      }
      case 'link':
      case 'linkReference':
        return [linkTo(this.urlOf(node), false, children)]
      case 'image':
      case 'imageReference':
        return [linkTo(this.urlOf(node), true, node.alt ? [text(node.alt)] : [])]
      case 'definition':
        return this.used.has(node.identifier) ? [] : [text(this.typed(node))]
      case 'inlineCode': {
        const dice = diceIn(node.value)
        if (dice) return [text(dice)]
        return [{ type: isPluginSpan(node.value) ? 'folded' : 'inlineCode', value: node.value }]
      }
      case 'code':
        return [this.code(node.lang ?? '', node.value, depth)]
      case 'heading':
        return [{ type: 'heading', depth: node.depth, children }]
      case 'list':
        return [
          {
            type: 'list',
            ...(node.ordered && { ordered: true, start: node.start ?? 1 }),
            children,
          },
        ]
      case 'listItem':
        return [{ type: 'listItem', checked: node.checked ?? undefined, children }]
      case 'table':
        return [{ type: 'table', align: node.align ?? [], children }]
      case 'footnoteReference':
      case 'footnoteDefinition':
        return [{ type: node.type, label: node.label ?? node.identifier, children }]
      case 'root':
      case 'yaml':
        return children
      default:
        return [{ type: node.type, children }]
    }
  }

  private html(html: string): Draft[] {
    if (/^<br\s*\/?>$/i.test(html)) return [{ type: 'break' }]
    if (isWidget(html)) return [{ type: 'folded', lang: 'html', value: html }]
    if (isJustWords(html)) return [text(html)]
    const blocks = htmlBlocks(html)
    const [only] = blocks
    return blocks.length === 1 && only?.is === 'words'
      ? htmlWords(only.parts)
      : blocks.flatMap(htmlBlock)
  }

  /** The Admonition plugin writes its callouts as code. */
  private code(lang: string, value: string, depth: number): Draft {
    if (!lang.startsWith('ad-')) {
      return { type: isScript(lang) ? 'folded' : 'code', value, ...(lang && { lang }) }
    }
    const [head = '', title = calloutTitle(lang.slice(3))] =
      /^(?:(?:title: *(.*)|(?:collapse|icon|color):.*)(?:\n|$))*/.exec(value) ?? []
    const inner = [
      ...nestedTree(title, depth).slice(0, 1),
      ...nestedTree(value.slice(head.length), depth),
    ]
    const collapse = /^collapse: *(\w+)/m.exec(head)?.[1] ?? 'none'
    const fold = collapse === 'open' ? '+' : /^(none|false)$/.test(collapse) ? undefined : '-'
    return { type: 'callout', value: lang.slice(3), ...(fold && { fold }), children: inner }
  }

  private callout(
    node: Nodes,
    { kind, line }: { kind: string; line: string },
    depth: number,
  ): Draft {
    const title = line.replace(CALLOUT, '').trim()
    // The first line is always the title, even if the next would make it a table's heading.
    const typed = this.unquoted(node)
    const body = nestedTree(typed.slice(typed.indexOf(line) + line.length), depth + 3)
    const sign = line.charAt(line.indexOf(']') + 1)
    const fold = sign === '-' || sign === '+' ? sign : undefined
    if (!title && !fold && /^(quote|cite)$/.test(kind))
      return { type: 'blockquote', children: body }
    const [heading] = nestedTree(title || calloutTitle(kind), Math.max(depth, DEEPEST - 4))
    return {
      type: 'callout',
      value: kind,
      ...(fold && { fold }),
      children: [{ type: 'paragraph', children: heading?.children ?? [] }, ...body],
    }
  }
}

/** By the parser's tree, which is cached by its text. */
const trees = new WeakMap<Nodes, Draft[]>()

/** The result may be shared, so it must not be changed. */
export function treeOf(markdown: string, root = parse(markdown)): Draft[] {
  const tree = trees.get(root) ?? new Builder(markdown, root).inside(root, 0)
  trees.set(root, tree)
  return tree
}

/** The links and embeds that are written in this Markdown. `root` is its parse, if that is at hand. */
export function referencesOf(markdown: string, root?: Root): Reference[] {
  return /[[<]/.test(markdown) ? referencesIn(treeOf(markdown, root)) : []
}

/** For Markdown inside other Markdown, such as the body of a callout. */
function nestedTree(markdown: string, depth: number): Draft[] {
  const root = parse(markdown)
  return new Builder(markdown, root).inside(root, depth)
}
