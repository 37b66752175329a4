/** The editor's key bindings, which match Obsidian's where it has them. */
import { acceptCompletion } from '@codemirror/autocomplete'
import { defaultKeymap, historyKeymap } from '@codemirror/commands'
import { markdownKeymap } from '@codemirror/lang-markdown'
import { searchKeymap } from '@codemirror/search'
import { keymap, type Command } from '@codemirror/view'
import { contextOf, type PageContext } from '../context'
import { destinationAt } from '../links'
import { moveByCell } from './cells'
import { indentation } from './indent'
import { leaveBlock } from './lists'

const LIST_ITEM = /^([\s>]*)([-*+] |\d+[.)] )?(\[.\] )?/

/** Puts a mark round the selection or the caret's word, or takes it away. */
function toggle(mark: string): Command {
  return (view) => {
    const { state } = view
    const { main } = state.selection
    const { length } = mark
    const { from, to } = main.empty ? (state.wordAt(main.head) ?? main) : main
    const countSigns = (letters: string[]): number =>
      [...letters, ''].findIndex((each) => each !== mark[0])
    const before = countSigns([...state.sliceDoc(Math.max(0, from - 3), from)].reverse())
    const after = countSigns([...state.sliceDoc(to, to + 3)])
    // One star is italic and two are bold, so three are both.
    const has = (count: number): boolean => (length === 1 ? count % 2 === 1 : count >= length)
    if (main.empty && main.head === to && from < to && has(after)) {
      view.dispatch({ selection: { anchor: to + length } })
      return true
    }
    const isOn = has(before) && has(after)
    const changes = isOn
      ? [
          { from: from - length, to: from },
          { from: to, to: to + length },
        ]
      : [from, to].map((at) => ({ from: at, insert: mark }))
    const by = isOn ? -length : length
    const selection = { anchor: main.anchor + by, head: main.head + by }
    view.dispatch({ changes, selection, userEvent: 'input' })
    return true
  }
}

const toggleTask: Command = (view) => {
  const { state } = view
  const line = state.doc.lineAt(state.selection.main.head)
  const [whole = '', indent = '', marker = '- ', box] = LIST_ITEM.exec(line.text) ?? []
  const insert = `${indent}${marker}${box === '[ ] ' ? '[x]' : '[ ]'} `
  const changes = state.changes({ from: line.from, to: line.from + whole.length, insert })
  view.dispatch({ changes, selection: state.selection.map(changes, 1), userEvent: 'input' })
  return true
}

/** Outside a list or a table, Tab leaves the page, as it leaves any field. */
function indent(direction: 'in' | 'out'): Command {
  return (view) => {
    const changes = indentation(view.state, direction)
    if (changes) view.dispatch({ changes, userEvent: 'input.indent' })
    return changes !== null
  }
}

function atCaret(run: (context: PageContext, at: number) => void): Command {
  return ({ state }) => {
    run(contextOf(state), state.selection.main.head)
    return true
  }
}

const followLink: Command = ({ state }) => {
  const destination = destinationAt(state, state.selection.main.head)
  if (destination) contextOf(state).follow(destination)
  return true
}

export const keys = keymap.of([
  { key: 'Mod-b', run: toggle('**') },
  { key: 'Mod-i', run: toggle('*') },
  { key: 'Mod-/', run: toggle('%%') },
  { key: 'Mod-l', run: toggleTask },
  { key: 'Alt-Enter', run: followLink },
  { key: 'Mod-Shift-Enter', run: atCaret((context, at) => context.show(at)) },
  { key: 'Alt-Shift-Enter', run: atCaret((context, at) => context.show(at, undefined, true)) },
  { key: 'Mod-Shift-h', run: atCaret((context, at) => context.hide(at)) },
  { key: 'Mod-s', run: atCaret((context) => context.save()) },
  { key: 'Tab', run: acceptCompletion },
  { key: 'Tab', run: moveByCell(1), shift: moveByCell(-1) },
  { key: 'Tab', run: indent('in'), shift: indent('out') },
  ...searchKeymap,
  { key: 'Escape', run: atCaret((context) => context.leave()) },
  { key: 'Enter', run: leaveBlock },
  { key: 'Mod-z', run: ({ state }) => contextOf(state).undoShow(), preventDefault: true },
  ...markdownKeymap,
  ...defaultKeymap,
  ...historyKeymap,
])
