/** Writes the app's tree as Markdown, for exports and for the table's copies. */
import type { Nodes } from 'mdast'
import { gfmToMarkdown } from 'mdast-util-gfm'
import { toMarkdown, type Options } from 'mdast-util-to-markdown'
import { isOnTheWeb, nodesIn, type LinkedPage, type MarkdownNode } from '../../../shared/markdown'

/** How one kind of file writes links, embeds and pictures. Returning null gives plain words. */
export interface LinkFormat {
  page(page: LinkedPage, words: string): string | null
  /** Null writes the embedded facts out in place. */
  embed(page: LinkedPage): string | null
  picture(id: string): string
  /** The highest heading level to write. */
  depth?: number
}

const STYLE: Options = {
  bullet: '-',
  rule: '-',
  // Without a blank line, the text after a table in a quotation or a list would be one more row.
  join: [({ type }) => (type === 'table' ? 1 : undefined)],
  extensions: [gfmToMarkdown({ tablePipeAlign: false })],
}

/** What was left out of a line may leave white space at its ends, which would be written as `&#xA;`. */
function trimmed(line: readonly MarkdownNode[]): MarkdownNode[] {
  const hasContent = ({ type, value }: MarkdownNode): boolean =>
    type === 'text' ? Boolean(value?.trim()) : type !== 'break'
  const kept = line.slice(
    Math.max(0, line.findIndex(hasContent)),
    line.findLastIndex(hasContent) + 1,
  )
  return kept.map((node, at) => {
    if (node.type !== 'text') return node
    const value = at === 0 ? node.value?.trimStart() : node.value
    return { ...node, value: at === kept.length - 1 ? value?.trimEnd() : value }
  })
}

function toMdast(node: MarkdownNode, format: LinkFormat, inCell = false, inLine = false): object[] {
  const isCell = node.type === 'tableCell'
  const isLine = /^(paragraph|heading)$/.test(node.type)
  const inner = isLine || isCell ? trimmed(node.children ?? []) : (node.children ?? [])
  const children = inner.flatMap((each) =>
    toMdast(each, format, inCell || isCell, inLine || isLine),
  )
  const raw = (value: string): object => ({
    type: 'html',
    value: inCell ? value.replaceAll('|', '\\|') : value,
  })
  const { value = '', label } = node
  switch (node.type) {
    case 'page': {
      const link = format.page(
        node.page as LinkedPage,
        nodesIn(node.children ?? [])
          .map((each) => each.value ?? '')
          .join(''),
      )
      return link ? [raw(link)] : children
    }
    case 'embed': {
      const link = format.embed(node.page as LinkedPage)
      return [
        link ? { type: 'paragraph', children: [raw(link)] } : { type: 'blockquote', children },
      ]
    }
    case 'picture':
      return [raw(format.picture(value))]
    case 'mark':
      return [raw('=='), ...children, raw('==')]
    case 'inlineFootnote':
      return [raw('^['), ...children, raw(']')]
    case 'break':
      return [inCell ? raw('<br>') : { type: 'text', value: '\n' }]
    case 'callout': {
      const [title, ...body] = children as { children?: object[] }[]
      const first = [
        raw(`[!${value.replace(/[^\w-]/g, '')}]${node.fold ?? ''} `),
        ...(title?.children ?? []),
      ]
      return [{ type: 'blockquote', children: [{ type: 'paragraph', children: first }, ...body] }]
    }
    case 'secret': {
      const title = { type: 'paragraph', children: [raw('[!secret] GM only')] }
      return [{ type: 'blockquote', children: [title, ...children] }]
    }
    case 'folded':
      // In the middle of a line a fence is no fence, and the HTML in it would be live.
      return node.lang && !inLine && !inCell
        ? [{ type: 'code', value, lang: node.lang }]
        : [{ type: 'inlineCode', value: value.replaceAll('\n', ' ') }]
    case 'heading':
      return [
        {
          type: 'heading',
          depth: Math.min(6, Math.max(node.depth ?? 1, format.depth ?? 1)),
          children,
        },
      ]
    case 'link':
      return isOnTheWeb(node.url) ? [{ ...node, children }] : children
    default:
      return [{ ...node, identifier: label, spread: false, children }]
  }
}

export function markdownFrom(tree: readonly MarkdownNode[], format: LinkFormat): string {
  const root = { type: 'root', children: tree.flatMap((node) => toMdast(node, format)) } as Nodes
  return tree.length === 0 ? '' : toMarkdown(root, STYLE).trim()
}

/** Replaces the characters that a wiki link cannot contain. */
export function linkable(name: string): string {
  return name.replace(/[[\]|#\n<>]/g, ' ').trim()
}

/** `[[Mother Vesk#Debts|the old woman]]` */
export function wikiLink(target: string, heading: string, words = target): string {
  const whole = [target, ...heading.split('#').filter(Boolean)].map(linkable).join('#')
  return words === target ? `[[${whole}]]` : `[[${whole}|${words.replace(/[[\]\n<>]/g, ' ')}]]`
}
