/** HTML in a page. None of it reaches the DOM: its tags are hidden, or the host's tree is drawn. */
import type { SyntaxNode } from '@lezer/common'
import { isJustWords, isWidget } from '../../../../../shared/markdown/html'
import type { MarkdownNode } from '../../../../../shared/markdown'
import { factAt } from '../facts'
import { decodeUrl, pictureOf } from '../links'
import { MAX_PER_LINE, type DecorationBuilder } from './decoration-builder'
import { Picture, RenderedBlock, PlainText } from './widgets'

const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]*)?\/?>/gi
const ENTITY = /&#?\w{1,32};/g

/** The class that the words inside each tag get. */
const STYLES: [tags: RegExp, style: string][] = [
  [/^(b|strong|h\d|th|summary)$/, 'strong'],
  [/^(i|em|cite)$/, 'emphasis'],
  [/^(s|del|strike)$/, 'struck'],
  [/^(u|ins)$/, 'underlined'],
  [/^(code|kbd)$/, 'code'],
  [/^mark$/, 'highlight'],
  [/^sup$/, 'superscript'],
  [/^sub$/, 'subscript'],
]

/** `DOMParser` runs no scripts, and fetches nothing. */
function parseHtml(html: string): HTMLElement {
  return new DOMParser().parseFromString(html, 'text/html').body
}

function pictureIn({ state }: DecorationBuilder, html: string): string | undefined {
  const source = parseHtml(html).querySelector('img')?.getAttribute('src')
  return source ? pictureOf(state, decodeUrl(source)) : undefined
}

function tag(builder: DecorationBuilder, from: number, html: string, name: string): void {
  const to = from + html.length
  const isRaw = isWidget(html.replace('</', '<')) || builder.isOnLine(from) || html.includes('\n')
  const picture = name === 'img' && pictureIn(builder, html)
  if (picture)
    builder.figure(from, to, new Picture(picture, factAt(builder.state, from)?.fact, false))
  else if (isRaw || name === 'img') builder.markup(from, to, true)
  else if (name === 'br') builder.replace(from, to, new PlainText('\n'))
  else if (/^<\/(t[dh]|li|p)>/i.test(html)) builder.replace(from, to, new PlainText(' '))
  else builder.markup(from, to, false)
  builder.literals.push([from, to])
}

/** Hides the tags in this range, and styles the words between each pair. */
export function htmlTags(
  builder: DecorationBuilder,
  { from, to }: { from: number; to: number },
): void {
  for (const found of [...builder.state.sliceDoc(from, to).matchAll(TAG)].slice(0, MAX_PER_LINE)) {
    const [html, closes] = found
    const at = from + found.index
    const name = found[2]?.toLowerCase() ?? ''
    if (isJustWords(html)) continue
    tag(builder, at, html, name)
    const opened = builder.openTags.get(name)
    const style = STYLES.find(([tags]) => tags.test(name))?.[1]
    if (closes && style && opened !== undefined) builder.mark(opened, at, style)
    if (closes) builder.openTags.delete(name)
    else builder.openTags.set(name, at + html.length)
  }
}

export function entity(
  builder: DecorationBuilder,
  { from, to }: { from: number; to: number },
): void {
  if (builder.isNear(from, to)) return
  // Without a letter before it, a space would be dropped.
  const words = parseHtml(`x${builder.state.sliceDoc(from, to)}`).textContent.slice(1)
  builder.replace(from, to, new PlainText(words))
}

/** The host's tree for this block, or undefined if its fact has other blocks besides headings. */
function nodesOf({ state }: DecorationBuilder, node: SyntaxNode): MarkdownNode[] | undefined {
  const placed = factAt(state, node.from)
  if (!placed || !node.parent?.type.isTop || placed.to > node.to) return undefined
  // GM-only ranges are shaded in the source text, so the source must stay visible.
  if (placed.held.length > 0 && !placed.fact.gmOnly) return undefined
  for (let above = node.prevSibling; above && above.from >= placed.from; above = above.prevSibling)
    if (!above.name.includes('Heading')) return undefined
  return placed.fact.body.filter(({ type }) => type !== 'heading')
}

export function htmlBlock(builder: DecorationBuilder, node: SyntaxNode): void {
  const { state, range } = builder
  if (builder.isNear(node.from, node.to)) return void builder.literals.push([node.from, node.to])
  const nodes = nodesOf(builder, node)
  if (nodes) {
    builder.literals.push([node.from, node.to])
    return builder.replaceLines(node.from, node.to, new RenderedBlock(nodes))
  }
  const from = Math.max(node.from, range.from)
  const to = Math.min(node.to, range.to)
  htmlTags(builder, { from, to })
  const entities = [...state.sliceDoc(from, to).matchAll(ENTITY)]
  for (const { 0: html, index } of entities.slice(0, MAX_PER_LINE))
    entity(builder, { from: from + index, to: from + index + html.length })
}
