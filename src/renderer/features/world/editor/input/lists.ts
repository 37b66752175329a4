/** Continuing and leaving lists and quotes. */
import { insertNewlineContinueMarkupCommand } from '@codemirror/lang-markdown'
import { syntaxTree } from '@codemirror/language'
import type { EditorState, Line } from '@codemirror/state'
import { EditorView, type Command } from '@codemirror/view'

const EMPTY_ITEM = /^((?: ?>(?: {0,2}>)* ?)?)(\s*)(?:[-*+]|\d+[.)]) (?:\[.\] )?\s*$/
const EMPTY_QUOTE = /^((?: ?>(?: {0,2}>)* ?)?) ?>\s*$/
const DOUBLED_ITEM = /^([\s>]*)(?:[-*+]|\d+[.)]) (?:\[ \] )?([-*+]|\d+[.)])$/
const DOUBLED_QUOTE = /^([\s>]*)> (>)$/
const IN_A_BLOCK = /^(\s+\S|>|[-*+] |\d+[.)] )/
const BLANK = /^[\s>]*$/

const outdent = insertNewlineContinueMarkupCommand({ nonTightLists: false })

/** The caret's line, if the caret is at its end and not in code. */
function lineAtCaretEnd(state: EditorState): Line | null {
  const { empty, head } = state.selection.main
  const line = state.doc.lineAt(head)
  const isCode = /Code/.test(syntaxTree(state).resolveInner(head, -1).name)
  return empty && head === line.to && !isCode ? line : null
}

function textOfLine({ doc }: EditorState, number: number): string {
  return number >= 1 && number <= doc.lines ? doc.line(number).text : ''
}

/** With no blank line between, Markdown would join the next words to the block, and show them with it. */
export const leaveBlock: Command = (view) => {
  const { state } = view
  const line = lineAtCaretEnd(state)
  if (!line) return false
  const above = textOfLine(state, line.number - 1)
  const below = textOfLine(state, line.number + 1)
  const item = EMPTY_ITEM.exec(line.text)
  const [whole, outer = '', indent = ''] = item ?? EMPTY_QUOTE.exec(line.text) ?? []
  if (whole === undefined) return false
  if (indent.length > 1) return outdent(view)
  // Splitting a secret callout would leave its second half unmarked.
  if (!item && below.startsWith(whole.trimEnd())) return false
  const blank = outer.trimEnd()
  const before = above.trimEnd() === blank ? outer : `${blank}\n${outer}`
  view.dispatch({
    changes: {
      from: line.from,
      to: line.to,
      insert: BLANK.test(below) ? before : `${before}\n${blank}`,
    },
    selection: { anchor: line.from + before.length },
    scrollIntoView: true,
    userEvent: 'input',
  })
  return true
}

/** A list or quote marker that is typed out of habit replaces the one that Enter inserted. */
export const typedMarkers = EditorView.inputHandler.of((view, _from, _to, typed) => {
  const { state } = view
  const line = typed === ' ' && lineAtCaretEnd(state)
  if (!line) return false
  const [, outer = '', marker] = DOUBLED_ITEM.exec(line.text) ?? DOUBLED_QUOTE.exec(line.text) ?? []
  const above = textOfLine(state, line.number - 1) || textOfLine(state, line.number - 2)
  if (!marker || !IN_A_BLOCK.test(above)) return false
  const insert = `${outer}${marker} `
  view.dispatch({
    changes: { from: line.from, to: line.to, insert },
    selection: { anchor: line.from + insert.length },
    userEvent: 'input.type',
  })
  return true
})
