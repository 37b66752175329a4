/** Markdown as Obsidian has it: GitHub's, with `[[links]]`, `![[embeds]]` and `==highlights==`. */
import type { SyntaxNode } from '@lezer/common'
import { markdownLanguage } from '@codemirror/lang-markdown'
import { Language } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { InlineParser, MarkdownParser } from '@lezer/markdown'

const BANG = 33
const EQUALS = 61
const BRACKET = 91
const HIGHLIGHT = { resolve: 'Highlight', mark: 'HighlightMark' }

const wikiLink: InlineParser = {
  name: 'WikiLink',
  before: 'Link',
  parse(context, next, at) {
    if (next !== BANG && next !== BRACKET) return -1
    const [link] =
      /^!?\[\[(?!\[)(?:(?!\[\[|\]\])[^\n])+\]\]/.exec(context.slice(at, context.end)) ?? []
    return link ? context.addElement(context.elt('WikiLink', at, at + link.length)) : -1
  },
}

const highlight: InlineParser = {
  name: 'Highlight',
  after: 'Emphasis',
  parse(context, next, at) {
    if (next !== EQUALS || context.char(at + 1) !== EQUALS) return -1
    const opens = /\S/.test(context.slice(at + 2, at + 3))
    const closes = /\S/.test(context.slice(at - 1, at))
    return context.addDelimiter(HIGHLIGHT, at, at + 2, opens, closes)
  },
}

const parser = (markdownLanguage.parser as MarkdownParser).configure({
  // The editor keeps every line break anyway, and `HardBreak` takes quadratic time on a run of spaces.
  remove: ['Subscript', 'Superscript', 'Emoji', 'HardBreak'],
  defineNodes: ['WikiLink', 'Highlight', 'HighlightMark'],
  parseInline: [wikiLink, highlight],
})

export const pageLanguage = new Language(markdownLanguage.data, parser)

/** A table's header and rows, without the line of dashes. */
export function rowsOf(table: SyntaxNode): SyntaxNode[] {
  return [...table.getChildren('TableHeader'), ...table.getChildren('TableRow')]
}

interface Cell {
  /** Where its words begin and end. */
  from: number
  to: number
  /** Where the bar after it is, or else the end of the row. */
  end: number
}

export function cellsOf(state: EditorState, row: SyntaxNode): Cell[] {
  const bars = row.getChildren('TableDelimiter')
  const starts = [row.from, ...bars.map(({ to }) => to)]
  return starts.flatMap((start, at) => {
    const end = bars[at]?.from ?? row.to
    const text = state.sliceDoc(start, end)
    const isOutside = (at === 0 || at === bars.length) && text.trim() === ''
    if (isOutside) return []
    // In an empty cell, the caret goes after the first space.
    const from = text.trim() ? end - text.trimStart().length : Math.min(start + 1, end)
    return { from, to: from + text.trim().length, end }
  })
}
