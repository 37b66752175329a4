/** Callouts that fold. One whose mark is a minus starts folded, and the caret opens it. */
import { codeFolding, foldedRanges, foldEffect, unfoldEffect } from '@codemirror/language'
import { EditorState, type StateEffect, type Text } from '@codemirror/state'
import { WidgetType, type EditorView } from '@codemirror/view'
import type { TextRange } from './rendered-ranges'

const QUOTING = /^[ \t>]*/
const FOLDED_TITLE = /^[ \t>]*> ?\[![^\]]+\]-/

function depthOf(line: string): number {
  return (QUOTING.exec(line)?.[0] ?? '').split('>').length - 1
}

/** The range of a callout's body. `number` is the line of its title. */
function bodyOf(doc: Text, number: number): TextRange {
  const title = doc.line(number)
  const depth = depthOf(title.text)
  let last = number
  while (last < doc.lines && depthOf(doc.line(last + 1).text) >= depth) last++
  return { from: title.to, to: doc.line(last).to }
}

export function foldFrom(state: EditorState, at: number): TextRange | undefined {
  let found: TextRange | undefined
  foldedRanges(state).between(at, at, (from, to) => void (from === at && (found = { from, to })))
  return found
}

export function isFoldedAway(state: EditorState, { from, to }: TextRange): boolean {
  let isInside = false
  foldedRanges(state).between(
    from,
    to,
    (start, end) => void (isInside ||= start <= from && to <= end),
  )
  return isInside
}

export function firstFolds(doc: Text): StateEffect<TextRange>[] {
  const bodies: TextRange[] = []
  for (let number = 1; number <= doc.lines; number++) {
    const above = number > 1 ? doc.line(number - 1).text : ''
    const { text } = doc.line(number)
    if (FOLDED_TITLE.test(text) && depthOf(above) < depthOf(text)) bodies.push(bodyOf(doc, number))
  }
  return bodies.filter(({ from, to }) => from < to).map((body) => foldEffect.of(body))
}

export class FoldButton extends WidgetType {
  constructor(private readonly isFolded: boolean) {
    super()
  }

  override eq(other: FoldButton): boolean {
    return other.isFolded === this.isFolded
  }

  toDOM(view: EditorView): HTMLElement {
    const button = document.createElement('button')
    const ariaLabel = this.isFolded ? 'Unfold' : 'Fold'
    Object.assign(button, { type: 'button', className: 'fold', ariaLabel, tabIndex: -1 })
    button.ariaExpanded = String(!this.isFolded)
    button.onmousedown = (event) => event.preventDefault()
    button.onclick = () => {
      const { state } = view
      const body = bodyOf(state.doc, state.doc.lineAt(view.posAtDOM(button)).number)
      const folded = foldFrom(state, body.from)
      const { head } = state.selection.main
      const selection = body.from < head && head <= body.to ? { anchor: body.from } : undefined
      if (folded) view.dispatch({ effects: unfoldEffect.of(folded) })
      else if (body.from < body.to) view.dispatch({ effects: foldEffect.of(body), selection })
    }
    return button
  }
}

export const folds = [
  codeFolding({ placeholderDOM: () => document.createElement('span') }),
  // Unfolds a callout when the caret enters it, so that nothing is typed into hidden text.
  EditorState.transactionExtender.of((transaction) => {
    const { startState, selection, changes } = transaction
    const effects: StateEffect<TextRange>[] = []
    const isTyped = transaction.isUserEvent('input')
    if (!selection) return null
    const { head } = isTyped ? startState.selection.main : selection.main
    if (!isTyped && !changes.empty) return null
    foldedRanges(startState).between(head, head, (from, to) => {
      if (isTyped || from < head)
        effects.push(unfoldEffect.of({ from: changes.mapPos(from, 1), to: changes.mapPos(to, -1) }))
    })
    return { effects }
  }),
]
