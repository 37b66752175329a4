/** A block's `^id` works only at the end of its line, so words typed there go before it. */
import { syntaxTree } from '@codemirror/language'
import { EditorState, StateField, Transaction, type TransactionSpec } from '@codemirror/state'
import { ViewPlugin, type EditorView, type ViewUpdate } from '@codemirror/view'

export const BLOCK_ID = /(?:^| )\^[\w-]+$/

/** The GM has been writing in this line since the caret last moved, perhaps the id itself. */
const isWriting = StateField.define<boolean>({
  create: () => false,
  update(was, change) {
    if (change.annotation(Transaction.remote)) return was
    if (!change.docChanged) return was && !change.selection
    const isTyped = change.isUserEvent('input') || change.isUserEvent('delete')
    return isTyped && change.newDoc.lines === change.startState.doc.lines
  },
})

/** Where `text` goes instead, or null if typing it at `at` harms no id. */
function besideId(state: EditorState, at: number, text: string): TransactionSpec | null {
  const line = state.doc.lineAt(at)
  const [id] = BLOCK_ID.exec(line.text.slice(-100)) ?? []
  if (!id || text.startsWith('\n')) return null
  const start = line.to - id.length
  const isAfter = at === line.to && !state.field(isWriting)
  if (!isAfter && !(id.startsWith(' ') && at === start + 1)) return null
  if (/Code/.test(syntaxTree(state).resolveInner(line.to, -1).name)) return null
  // An id on a line of its own names the block above, so the words begin a new one.
  const [first = '', ...more] = id.startsWith(' ') ? text.split('\n') : ['', '', text.trimStart()]
  const rest = more.map((each) => `\n${each}`).join('')
  return {
    changes: [
      { from: start, insert: first },
      { from: line.to, insert: rest },
    ],
    selection: { anchor: (rest ? line.to + rest.length : start) + first.length },
  }
}

const keepIdLast = EditorState.transactionFilter.of((change) => {
  const { startState: state } = change
  const { empty, head } = state.selection.main
  const isTyped = change.isUserEvent('input.type') || change.isUserEvent('input.paste')
  if (!isTyped || !empty || change.isUserEvent('input.type.compose')) return change
  const texts: (string | null)[] = []
  change.changes.iterChanges((from, to, _from, _to, inserted) => {
    texts.push(from === head && to === head ? inserted.toString() : null)
  })
  const spec = texts.length === 1 && texts[0] && besideId(state, head, texts[0])
  const userEvent = change.annotation(Transaction.userEvent)
  return spec ? { ...spec, userEvent, scrollIntoView: true } : change
})

/** Moving its words or the caret would interrupt an input method, so they move once it is done. */
class Composition {
  /** The words that are being composed in the way of an id. */
  private words: { from: number; to: number } | null = null

  constructor(private readonly view: EditorView) {}

  update({ transactions }: ViewUpdate): void {
    for (const change of transactions) {
      const { main } = change.startState.selection
      const isStart = main.empty && change.isUserEvent('input.type.compose.start')
      if (isStart && besideId(change.startState, main.head, '')) this.words ??= main
      if (!this.words) continue
      const { from, to } = this.words
      this.words = { from: change.changes.mapPos(from, -1), to: change.changes.mapPos(to, 1) }
    }
  }

  /** The editor reads the last of the words only after the event. */
  end(): void {
    setTimeout(() => this.moveWords())
  }

  destroy(): void {
    this.words = null
  }

  private moveWords(): void {
    const { view, words } = this
    // In Korean, each syllable's composition follows the last at once.
    if (!words || view.compositionStarted) return
    this.words = null
    const { state } = view
    const text = state.sliceDoc(words.from, words.to)
    const spec = text && besideId(state.update({ changes: words }).state, words.from, text)
    if (!spec) return
    const selection = state.selection.main.head === words.to ? spec.selection : undefined
    view.dispatch(
      { changes: words, userEvent: 'input.type.compose' },
      { changes: spec.changes, selection, sequential: true },
    )
  }
}

const composition = ViewPlugin.fromClass(Composition, {
  eventObservers: {
    compositionend() {
      this.end()
    },
  },
})

export const blockIds = [isWriting, keepIdLast, composition]
