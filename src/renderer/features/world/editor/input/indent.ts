/** Tab and Shift+Tab in a list. Numbered items are counted afresh at their new depth. */
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language'
import { countColumn, type ChangeSpec, type EditorState, type Line } from '@codemirror/state'
import type { SyntaxNode, Tree } from '@lezer/common'

/** Captures a list item's quote markers, its indentation, and its number if it has one. */
const ITEM = /^((?:[ >]*> ?)?)([ \t]*)(?:[-*+]|(\d{1,9})[.)]) /
const TAB = 4
const PARSE_TIMEOUT_MS = 500

interface Item {
  /** Where its indentation begins. */
  from: number
  indent: string
  number?: string
  isSelected: boolean
}

/** The lines of the outermost list that the caret is in. */
function linesOfList({ doc, selection }: EditorState, tree: Tree): Line[] {
  let { from, to } = doc.lineAt(selection.main.head)
  let node: SyntaxNode | null = tree.resolveInner(to, -1)
  for (; node; node = node.parent) if (node.name.endsWith('List')) ({ from, to } = node)
  const first = doc.lineAt(from).number
  const last = doc.lineAt(to).number
  return Array.from({ length: last - first + 1 }, (_, at) => doc.line(first + at))
}

function itemsOfList(state: EditorState): Item[] {
  const { from, to } = state.selection.main
  // The editor parses lazily, and may not have reached the end of the list.
  const tree = ensureSyntaxTree(state, state.doc.length, PARSE_TIMEOUT_MS) ?? syntaxTree(state)
  return linesOfList(state, tree).flatMap((line) => {
    const [isItem, quoting = '', indent = '', number] = ITEM.exec(line.text) ?? []
    const isCode = tree.resolveInner(line.to, -1).name === 'CodeText'
    const isSelected = line.from <= to && from <= line.to
    if (!isItem || (isCode && !isSelected)) return []
    return { from: line.from + quoting.length, indent, number, isSelected }
  })
}

/** The changes that indent or outdent the selected items, or null if the caret is not on one. */
export function indentation(state: EditorState, direction: 'in' | 'out'): ChangeSpec | null {
  if (!ITEM.test(state.doc.lineAt(state.selection.main.head).text)) return null
  const items = itemsOfList(state)
  const unit = items.some(({ indent }) => indent.includes('\t')) ? '\t' : ' '.repeat(TAB)
  /** The lists that are open at this item, outermost first, each with its last number. */
  const open: { column: number; count?: number }[] = []
  return items.map(({ from, indent, number = '', isSelected }, at) => {
    const moved = direction === 'in' ? indent + unit : indent.replace(/\t$| {1,4}$/, '')
    const newIndent = isSelected ? moved : indent
    const column = countColumn(newIndent, TAB)
    while ((open.at(-1)?.column ?? -1) > column) open.pop()
    const above = open.at(-1)?.column === column ? open.pop()?.count : undefined
    const startsAfresh = newIndent !== indent || items[at - 1]?.isSelected
    const first = startsAfresh ? 1 : Number(number)
    const count = number ? (above === undefined ? first : above + 1) : undefined
    open.push({ column, count })
    const old = indent + number
    const insert = `${newIndent}${count ?? ''}`
    return insert === old ? [] : { from, to: from + old.length, insert }
  })
}
