/** Keeps the caret inside a table's cells, because words typed outside the bars break the row. */
import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { Command } from '@codemirror/view'
import type { SyntaxNode } from '@lezer/common'
import { cellsOf, rowsOf } from '../syntax'

function tableAt(state: EditorState, at: number): SyntaxNode | null {
  const lineEnd = state.doc.lineAt(at).to
  let node: SyntaxNode | null = syntaxTree(state).resolveInner(lineEnd, -1)
  while (node && node.name !== 'Table') node = node.parent
  return node
}

/** The nearest position that is among the words of a cell of the same row. */
export function insideCell(state: EditorState, at: number): number {
  const table = tableAt(state, at)
  const line = state.doc.lineAt(at)
  const row = table && rowsOf(table).find(({ from }) => from >= line.from && from <= line.to)
  const cells = row ? cellsOf(state, row) : []
  const cell = cells.find(({ end }) => at <= end) ?? cells.at(-1)
  return cell ? Math.min(Math.max(at, cell.from), cell.to) : at
}

/** Goes to the next cell or the one before. After the last cell, it adds a row. */
export function moveByCell(by: 1 | -1): Command {
  return (view) => {
    const { state } = view
    const { head } = state.selection.main
    const table = tableAt(state, head)
    if (!table) return false
    const rows = rowsOf(table).map((row) => cellsOf(state, row))
    const cells = rows.flat()
    const here = insideCell(state, head)
    const next = cells[Math.max(0, cells.findIndex(({ end }) => here <= end) + by)]
    if (next) {
      view.dispatch({ selection: { anchor: next.to }, scrollIntoView: true })
      return true
    }
    const last = state.doc.lineAt(table.to)
    const start = `\n${/^[\s>]*/.exec(last.text)?.[0] ?? ''}| `
    view.dispatch({
      changes: { from: last.to, insert: start + ' | '.repeat(rows[0]?.length ?? 1).trimEnd() },
      selection: { anchor: last.to + start.length },
      scrollIntoView: true,
      userEvent: 'input',
    })
    return true
  }
}
