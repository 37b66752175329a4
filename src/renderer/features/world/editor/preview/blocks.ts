/** How headings, lists, quotes, code and tables are drawn. */
import { Decoration } from '@codemirror/view'
import type { SyntaxNode } from '@lezer/common'
import { nodesIn, type MarkdownNode } from '../../../../../shared/markdown'
import { calloutTitle } from '../../../../../shared/markdown/callouts'
import type { Span } from '../../../../../shared/world'
import type { DecorationBuilder } from './decoration-builder'
import { factAt } from '../facts'
import { cellsOf, rowsOf } from '../syntax'
import { FoldButton, foldFrom } from './folds'
import { RenderedBlock, TaskBox, PlainText } from './widgets'

const CALLOUT = /^(>\s*)\[!([^\]|]+)(?:\|[^\]]*)?\]([+-]?) ?/
const CONFLICT_TITLE = 'Conflict: the other wording, from a sync or another window'
/** The limits on a column's text length, in characters, when the table's width is shared out. */
const COLUMN = { least: 12, most: 45, padding: 8 }

export function heading(builder: DecorationBuilder, node: SyntaxNode): void {
  const marks = node.getChildren('HeaderMark')
  // A dash under a paragraph is more likely the start of a list.
  if (node.name.startsWith('Setext') && node.to - (marks[0]?.from ?? 0) < 3) return
  builder.line(node.from, `heading heading-${node.name.at(-1)}`)
  for (const { from, to } of marks)
    builder.markup(from, builder.afterSpace(to), builder.isNear(node.from, node.to))
}

/**
 * Aligns an item's later lines under its text, whatever their indentation, because they are part of
 * the same fact.
 */
function continuation(builder: DecorationBuilder, from: number, to: number, depth: number): void {
  const { state, range } = builder
  for (let at = Math.max(from, range.from); at <= Math.min(to, range.to);) {
    const line = state.doc.lineAt(at)
    const words = line.to - line.text.trimStart().length
    builder.line(at, 'continued', `--depth: ${depth}`)
    builder.markup(line.from, words, builder.isNear(line.from, words - 1))
    at = line.to + 1
  }
}

export function listItem(builder: DecorationBuilder, node: SyntaxNode): void {
  const mark = node.getChild('ListMark')
  const end = mark && builder.afterSpace(mark.to)
  if (!mark || !end || end === mark.to) return
  let depth = 0
  for (let up: SyntaxNode | null = node; up; up = up.parent) if (up.name === 'ListItem') depth++
  const line = builder.state.doc.lineAt(mark.from)
  const indent =
    line.from + line.text.slice(0, mark.from - line.from).replace(/(^|(?<=> ))\s+$/, '').length
  builder.line(mark.from, 'item', `--depth: ${depth}`)
  builder.markup(indent, mark.from, builder.isNear(indent, mark.from - 1))
  for (const { from, to } of [...node.getChildren('Paragraph'), ...node.getChildren('Task')])
    continuation(builder, Math.max(from, line.to + 1), to, depth)
  const task = node.getChild('Task')?.getChild('TaskMarker')
  const isNumbered = node.parent?.name === 'OrderedList'
  if (task && task.to <= line.to && !builder.isNear(mark.from, task.to)) {
    const isDone = builder.state.sliceDoc(task.from, task.to) !== '[ ]'
    builder.replace(mark.from, builder.afterSpace(task.to), new TaskBox(isDone))
    if (isDone) builder.mark(builder.afterSpace(task.to), line.to, 'done')
  } else {
    const isBullet = !isNumbered && !builder.isNear(mark.from, mark.to)
    builder.mark(mark.from, end, isBullet ? 'marker bullet' : 'marker')
  }
}

export function quote(builder: DecorationBuilder, { from, to }: SyntaxNode): void {
  const line = builder.state.doc.lineAt(from)
  const [whole, before = '', kind = '', sign] =
    CALLOUT.exec(line.text.slice(from - line.from)) ?? []
  builder.lines(from, to, whole ? 'in-callout' : 'in-quote')
  if (!whole) return
  builder.line(from, 'callout-title')
  builder.line(to, 'callout-end')
  const start = from + before.length
  const end = from + whole.length
  const isNear = builder.isOnLine(from)
  builder.literals.push([start, end])
  const isFolded = foldFrom(builder.state, line.to) !== undefined
  if (isFolded) builder.line(from, 'callout-end')
  if (sign || isFolded) builder.widget(start, new FoldButton(isFolded))
  if (isNear || end < line.to) return builder.markup(start, end, isNear)
  // A callout with no title is titled after its kind.
  builder.replace(
    start,
    end,
    new PlainText(kind === 'conflict' ? CONFLICT_TITLE : calloutTitle(kind)),
  )
}

export function quoteMark(builder: DecorationBuilder, { from, to }: SyntaxNode): void {
  builder.markup(from, builder.afterSpace(to), builder.isOnLine(from))
}

/** A stat block or a script, as the host draws it. */
function pluginBlockOf({ state }: DecorationBuilder, node: SyntaxNode): MarkdownNode | undefined {
  const withoutSpacing = (text = ''): string => text.replace(/[\s>]/g, '')
  const blocks = nodesIn(factAt(state, node.from)?.fact.body ?? []).filter(
    ({ type, lang, children }) => (type === 'folded' && lang) || (type === 'code' && children),
  )
  if (blocks.length === 0) return undefined
  const typed = withoutSpacing(
    node
      .getChildren('CodeText')
      .map(({ from, to }) => state.sliceDoc(from, to))
      .join(''),
  )
  return blocks.find(({ value }) => withoutSpacing(value) === typed)
}

export function code(builder: DecorationBuilder, node: SyntaxNode): void {
  builder.literals.push([node.from, node.to])
  const block = builder.isNear(node.from, node.to) ? undefined : pluginBlockOf(builder, node)
  if (block) {
    // The margin shades only whole facts, so a stat block inside another fact shades itself.
    const isPart = block.type === 'code' && !factAt(builder.state, node.from)?.fact.gmOnly
    const shaded: MarkdownNode = isPart ? { type: 'secret', children: [block] } : block
    return builder.replaceLines(node.from, node.to, new RenderedBlock([shaded]))
  }
  builder.lines(node.from, node.to, 'in-code')
  for (const { from, to } of node.getChildren('CodeMark'))
    builder.markup(from, to, builder.isNear(node.from, node.to))
}

export function rule(builder: DecorationBuilder, { from, to }: SyntaxNode): void {
  const isNear = builder.isOnLine(from)
  builder.markup(from, to, isNear)
  if (!isNear) builder.line(from, 'rule')
}

/** A cell is drawn with the bar before it, and the last one with the closing bar too. */
function spansOf({ state }: DecorationBuilder, row: SyntaxNode): Span[] {
  const bars = cellsOf(state, row)
    .slice(0, -1)
    .map(({ end }) => end)
  return [row.from, ...bars].map((start, at) => [start, bars[at] ?? row.to])
}

/** The rows remain text, laid out in columns, so that a cell can be edited in place. */
export function table(builder: DecorationBuilder, node: SyntaxNode): void {
  const { state, range } = builder
  const above = node.prevSibling
  // The host parses rows directly under a list or a quote as part of it, and not as a table.
  if (above && above.to + 1 === node.from) {
    if (above.name === 'Blockquote') return builder.lines(node.from, node.to, 'in-quote')
    if (above.name.endsWith('List')) return continuation(builder, node.from, node.to, 1)
  }
  const rows = rowsOf(node)
  const cells = rows.map((row) => spansOf(builder, row))
  const widths: number[] = []
  for (const [column, span] of cells.flatMap((row) => [...row.entries()])) {
    const length = Math.min(state.sliceDoc(...span).trim().length + COLUMN.padding, COLUMN.most)
    widths[column] = Math.max(widths[column] ?? COLUMN.least, length)
  }
  const total = widths.reduce((sum, width) => sum + width, 0)
  for (const [at, row] of rows.entries()) {
    if (row.to < range.from || row.from > range.to) continue
    // A table of properties has an empty header row, only because Markdown requires one.
    const isEmptyHeader = at === 0 && /^[|\s]*$/.test(state.sliceDoc(row.from, row.to))
    if (isEmptyHeader && rows.length > 1 && !builder.isOnLine(row.from)) {
      builder.markup(row.from, row.to, false)
      builder.line(row.from, 'collapsed')
      continue
    }
    builder.line(row.from, at === 0 ? 'table-row table-head' : 'table-row')
    for (const [column, [from, to]] of cells[at]?.entries() ?? []) {
      const style = `width: ${Math.floor(((widths[column] ?? 0) / total) * 1000) / 10}%`
      builder.cells.push(Decoration.mark({ class: 'cell', attributes: { style } }).range(from, to))
    }
    const bar = builder.isNear(node.from, node.to) ? 'bar' : 'bar unlit'
    for (const { from, to } of row.getChildren('TableDelimiter')) builder.mark(from, to, bar)
  }
  for (const { from, to } of node.getChildren('TableDelimiter')) {
    const isNear = builder.isOnLine(from)
    builder.markup(from, to, isNear)
    if (!isNear) builder.line(from, 'collapsed')
  }
}
