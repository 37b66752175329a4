/** Live preview: the page is drawn as it reads, and its markup shows only near the caret. */
import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import { Decoration, EditorView, ViewPlugin, type DecorationSet } from '@codemirror/view'
import type { SyntaxNode } from '@lezer/common'
import { code, heading, listItem, quote, quoteMark, rule, table } from './blocks'
import { blockId, escape, footnoteMarker, inlineFields, link, names, styled } from './inline'
import { entity, htmlBlock, htmlTags } from './html'
import { DecorationBuilder, MAX_PER_LINE } from './decoration-builder'
import { settledCaret } from '../input/pointer'
import { renderedRanges, type TextRange } from './rendered-ranges'

const DECORATORS: Record<
  string,
  ((builder: DecorationBuilder, node: SyntaxNode) => void) | undefined
> = {
  ListItem: listItem,
  Blockquote: quote,
  QuoteMark: quoteMark,
  FencedCode: code,
  CodeBlock: code,
  HorizontalRule: rule,
  Table: table,
  Emphasis: styled('emphasis'),
  StrongEmphasis: styled('strong'),
  Strikethrough: styled('struck'),
  Highlight: styled('highlight'),
  InlineCode: styled('code'),
  Escape: escape,
  HTMLTag: htmlTags,
  HTMLBlock: htmlBlock,
  Entity: entity,
  WikiLink: link,
  Link: link,
  LinkLabel: footnoteMarker,
  Image: link,
}

function decorateRange(state: EditorState, range: TextRange): DecorationBuilder {
  const builder = new DecorationBuilder(state, range, state.field(settledCaret))
  let lineEnd = -1
  let nodesInLine = 0
  syntaxTree(state).iterate({
    ...range,
    enter({ name, node, from }) {
      if (from > lineEnd) [lineEnd, nodesInLine] = [state.doc.lineAt(from).to, 0]
      if (++nodesInLine > MAX_PER_LINE) return
      const decorator = /Heading\d/.test(name) ? heading : DECORATORS[name]
      decorator?.(builder, node)
    },
  })
  for (let at = range.from; at <= range.to;) {
    const { from, to, text } = state.doc.lineAt(at)
    blockId(builder, to, text)
    inlineFields(builder, from, text)
    if (text) names(builder, from, text)
    else if (state.doc.length > 0) builder.line(from, 'blank')
    at = to + 1
  }
  return builder
}

function decorate(view: EditorView): Record<'marks' | 'cells', DecorationSet> {
  const builders = renderedRanges(view).map((range) => decorateRange(view.state, range))
  const marks = builders.flatMap((each) => each.ranges)
  const cells = builders.flatMap((each) => each.cells)
  return { marks: Decoration.set(marks, true), cells: Decoration.set(cells, true) }
}

export const preview = ViewPlugin.define(
  (view) => ({
    ...decorate(view),
    update({ transactions, viewportChanged, changes }) {
      // Redrawing would interrupt an input method that is composing text.
      if (view.composing) {
        this.marks = this.marks.map(changes)
        this.cells = this.cells.map(changes)
      } else if (transactions.length > 0 || viewportChanged) Object.assign(this, decorate(view))
    },
  }),
  {
    decorations: ({ marks }) => marks,
    provide: (plugin) =>
      EditorView.outerDecorations.of((view) => view.plugin(plugin)?.cells ?? Decoration.none),
  },
)
