/** How emphasis, links, pictures and embeds are drawn. */
import type { EditorState } from '@codemirror/state'
import type { SyntaxNode } from '@lezer/common'
import {
  namedKey,
  nameKey,
  type NameFinder,
  type TextSegment,
} from '../../../../../shared/world/links'
import { INLINE_FIELD, nodesIn, type MarkdownNode } from '../../../../../shared/markdown'
import { contextOf, type Destination } from '../context'
import { MAX_PER_LINE, type DecorationBuilder } from './decoration-builder'
import { factAt } from '../facts'
import { BLOCK_ID } from '../input/block-ids'
import { isFoldedAway } from './folds'
import { destinationOf, hasScheme, linkOf, missingFile, pictureOf } from '../links'
import { Embed, Picture, PlainText } from './widgets'

/** A picture that starts after this many characters is not treated as the portrait. */
const PORTRAIT_WITHIN = 600
const MAX_CACHED_LINES = 2000

const nameCache = new WeakMap<NameFinder, Map<string, TextSegment[]>>()

export function styled(name: string): (builder: DecorationBuilder, node: SyntaxNode) => void {
  return (builder, { from, to, firstChild, lastChild }) => {
    builder.mark(from, to, name)
    if (name === 'code') builder.literals.push([from, to])
    for (const mark of [firstChild, lastChild])
      if (mark) builder.markup(mark.from, mark.to, builder.isNear(from, to))
  }
}

export function escape(builder: DecorationBuilder, { from, to }: SyntaxNode): void {
  builder.markup(from, from + 1, builder.isNear(from, to))
}

function isPortrait({ doc }: EditorState, { from, to }: SyntaxNode): boolean {
  const line = doc.lineAt(from)
  if (from > PORTRAIT_WITHIN || line.from !== from || line.to !== to) return false
  // With no text after it, nothing would flow round a portrait.
  if (from > 0 && !doc.sliceString(to, to + PORTRAIT_WITHIN).trim()) return false
  return !/!\[(?:(?!!\[).)*\.(png|jpe?g|gif|webp|avif|svg)/i.test(doc.sliceString(0, from))
}

function embedOf(body: MarkdownNode[], to: Destination, heading: string): MarkdownNode | undefined {
  return nodesIn(body).find(
    ({ type, page }) =>
      type === 'embed' &&
      typeof to !== 'string' &&
      page?.id === to.id &&
      nameKey(page.heading) === nameKey(heading),
  )
}

/** `[^1]`, in the text or before its footnote. */
export function footnoteMarker(builder: DecorationBuilder, { from }: SyntaxNode): void {
  const line = builder.state.doc.lineAt(from)
  const pattern = from === line.from ? /^\[\^([^\s\]]{1,40})\]:?/ : /^\[\^([^\s\]]{1,40})\]/
  const [typed, label = ''] = pattern.exec(line.text.slice(from - line.from)) ?? []
  if (!typed || builder.isNear(from, from + typed.length)) return
  const end = from + 2 + label.length
  builder.markup(from, from + 2, false)
  builder.mark(from + 2, end, 'footnote-marker')
  builder.markup(end, from + typed.length, false)
}

/** Draws Obsidian's inline `^[footnote]`, or else the marker of an ordinary footnote. */
function footnote(builder: DecorationBuilder, node: SyntaxNode): void {
  const { from, to } = node
  if (from === 0 || builder.state.sliceDoc(from - 1, from + 1) !== '^[')
    return footnoteMarker(builder, node)
  const isNear = builder.isNear(from - 1, to)
  builder.markup(from - 1, from + 1, isNear)
  if (!isNear) builder.mark(from + 1, to - 1, 'aside')
  builder.markup(to - 1, to, isNear)
}

export function blockId(builder: DecorationBuilder, to: number, text: string): void {
  const [id] = BLOCK_ID.exec(text.slice(-100)) ?? []
  if (!id || builder.literals.some(([start, end]) => start < to && to <= end)) return
  builder.markup(to - id.length, to, builder.isOnLine(to))
  builder.literals.push([to - id.length, to])
}

export function inlineFields(builder: DecorationBuilder, lineStart: number, text: string): void {
  if (!text.includes(':: ')) return
  for (const { 0: typed, index } of [...text.matchAll(INLINE_FIELD)].slice(0, MAX_PER_LINE)) {
    const from = lineStart + index
    const to = lineStart + index + typed.length
    const colons = from + typed.indexOf('::')
    const isLiteral = builder.literals.some(([start, end]) => start <= colons && colons < end)
    if (isLiteral || builder.isNear(from, to)) continue
    const showsKey = typed.startsWith('[')
    builder.markup(from, showsKey ? from + 1 : colons + 3, false)
    if (showsKey) builder.markup(colons, colons + 1, false)
    builder.markup(to - 1, to, false)
  }
}

/** `Inn#Cellar` reads "Inn › Cellar". */
function headingSigns(builder: DecorationBuilder, start: number, end: number): void {
  for (const { index } of builder.state.sliceDoc(start, end).matchAll(/#/g))
    builder.replace(start + index, start + index + 1, new PlainText(' › '))
}

export function link(builder: DecorationBuilder, node: SyntaxNode): void {
  const { state } = builder
  const { from, to } = node
  // A picture or an embed is drawn after its markup, so it would stick out of a fold.
  if (isFoldedAway(state, node)) return
  const written = linkOf(state, node)
  if (!written) return footnote(builder, node)
  builder.literals.push([from, to])
  const isNear = builder.isNear(from, to)
  const picture = written.embeds ? pictureOf(state, written.target) : undefined
  const destination = hasScheme(written.target) ? null : destinationOf(state, written)
  const fact = written.embeds ? factAt(state, from)?.fact : undefined
  const embed = fact && destination && embedOf(fact.body, destination, written.heading)
  const figure = picture
    ? new Picture(picture, fact, isPortrait(state, node))
    : embed && new Embed(embed)
  if (figure) {
    builder.figure(from, to, figure)
    if (state.doc.lineAt(from).length === to - from)
      builder.line(from, isNear ? 'figure-source' : 'figure')
    return
  }
  const missing = missingFile(state, written)
  if (missing && written.embeds && !isNear && to <= state.doc.lineAt(from).to) {
    builder.mark(from, to, 'missing')
    return builder.replace(from, to, new PlainText(missing))
  }
  const [start, end] = written.label
  const isAddress = node.name === 'WikiLink' && state.sliceDoc(start - 1, start) !== '|'
  if (isAddress && !isNear) headingSigns(builder, start, end)
  builder.markup(from, start, isNear || start === end)
  builder.markup(end, to, isNear || start === end)
  if (missing) builder.mark(start, end, 'missing', { title: missing })
  else if (destination === null) builder.mark(start, end, 'address', { title: written.target })
  else if (isNear) builder.mark(start, end, 'open-link')
  else if (typeof destination !== 'string') builder.mark(start, end, 'link', { role: 'link' })
  else {
    const title = 'There is no such page yet. A click makes it.'
    builder.mark(start, end, 'link unmade', { role: 'link', title })
  }
}

/** Cached by line, because a key press changes only one line. */
function segmentsOf(finder: NameFinder, line: string): TextSegment[] {
  const cache = nameCache.get(finder) ?? new Map<string, TextSegment[]>()
  nameCache.set(finder, cache)
  if (cache.size > MAX_CACHED_LINES) cache.clear()
  const segments = cache.get(line) ?? finder.segments(line, true).slice(0, MAX_PER_LINE)
  cache.set(line, segments)
  return segments
}

/** Turns page names into links, except in the caret's line, where a click should move the caret. */
export function names(builder: DecorationBuilder, from: number, text: string): void {
  if (builder.isOnLine(from)) return
  const context = contextOf(builder.state)
  const own = namedKey(context.page())
  let end = from
  for (const { text: part, targets } of segmentsOf(context.finder(), text)) {
    const start = end
    end += part.length
    if (targets.length === 0 || targets.some((each) => namedKey(each) === own)) continue
    if (!builder.literals.some((span) => span[0] < end && start < span[1]))
      builder.mark(start, end, 'link', { role: 'link' })
  }
}
