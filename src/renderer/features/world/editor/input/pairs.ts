/** Marks that come in pairs close themselves, and wrap what is selected. */
import type { EditorState, TransactionSpec } from '@codemirror/state'
import { EditorView } from '@codemirror/view'

const WRAPPERS: Record<string, string | undefined> = {
  '[': ']',
  ...Object.fromEntries([...'*_=~`%'].map((mark) => [mark, mark])),
}

function put(from: number, to: number, insert: string, caret: number): TransactionSpec {
  return { changes: { from, to, insert }, selection: { anchor: caret } }
}

/**
 * An unclosed comment makes the rest of the page GM only, so typing `%%` also inserts the closing
 * pair.
 */
function comment(state: EditorState, at: number): TransactionSpec | null {
  const isOpen = state.sliceDoc(0, at - 1).split('%%').length % 2 === 0
  if (!isOpen) {
    const isClosedLater = state.sliceDoc(at).split('%%').length % 2 === 0
    return isClosedLater ? null : put(at, at, '%%%', at + 1)
  }
  return state.sliceDoc(at, at + 2) === '%%' ? put(at - 1, at, '', at + 1) : null
}

/** The transaction for typing this character, or null if it is simply inserted. */
export function paired(state: EditorState, typed: string): TransactionSpec | null {
  const { from, to, empty } = state.selection.main
  const closing = WRAPPERS[typed]
  if (!empty) {
    if (!closing) return null
    const changes = [
      { from, insert: typed },
      { from: to, insert: closing },
    ]
    return { changes, selection: { anchor: from + 1, head: to + 1 } }
  }
  const line = state.doc.lineAt(from)
  const before = state.sliceDoc(line.from, from)
  const after = state.sliceDoc(from, line.to)
  if (typed === '%' && /(^|[^%])(%%)*%$/.test(before)) return comment(state, from)
  if (typed === '[' && before.endsWith('[') && /^($|[\s.,;:!?)|*])/.test(after))
    return put(from, from, '[]]', from + 1)
  // In a table, a plain bar would end the cell and break the link in two.
  if (typed === '|' && /\[\[[^[\]|]*(?<!\\)$/.test(before) && /^[\s>]*\|/.test(line.text))
    return put(from, from, '\\|', from + 2)
  if (typed === ']' && after.startsWith(']') && /\[\[[^[\]]*\]?$/.test(before))
    return { selection: { anchor: from + 1 } }
  return null
}

export const pairs = EditorView.inputHandler.of((view, from, to, typed) => {
  const { main } = view.state.selection
  const isPlain = !view.composing && from === main.from && to === main.to
  const spec = isPlain ? paired(view.state, typed) : null
  if (spec) view.dispatch({ ...spec, userEvent: 'input.type', scrollIntoView: true })
  return spec !== null
})
