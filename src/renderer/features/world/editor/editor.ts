/** The editor of a page. It is loaded when it is first needed, and never on a phone. */
import { history } from '@codemirror/commands'
import { indentUnit } from '@codemirror/language'
import { search } from '@codemirror/search'
import { EditorState, Transaction, type ChangeSet } from '@codemirror/state'
import { dropCursor, EditorView, placeholder } from '@codemirror/view'
import { Headings } from '../../../../shared/markdown/headings'
import type { DocumentFact } from '../../../../shared/world'
import type { PageText } from '../document/page-text'
import { wordsIn } from '../wording'
import { blockIds } from './input/block-ids'
import { cellSelection } from './input/cell-selection'
import { completion } from './input/completion'
import { pageContext, type PageContext } from './context'
import './editor.css'
import './preview/inline.css'
import './preview/blocks.css'
import './preview/widgets.css'
import './preview/margin.css'
import { factAt, factsField, placeFacts, setFacts } from './facts'
import { firstFolds, folds } from './preview/folds'
import { keys } from './input/keys'
import { typedMarkers } from './input/lists'
import { margin } from './preview/margin'
import { pairs } from './input/pairs'
import { asBlock, paste } from './input/paste'
import { pointer } from './input/pointer'
import { preview } from './preview/preview'
import { pageLanguage } from './syntax'

const PLACEHOLDER = 'Write here. The table sees none of it until you show it.'

function caretLine({ doc, selection }: EditorState): number {
  return doc.lineAt(selection.main.head).number
}

export class PageEditor {
  private readonly view: EditorView

  constructor(
    parent: Element,
    private readonly text: PageText,
    context: PageContext,
  ) {
    this.view = new EditorView({
      parent,
      doc: text.doc,
      extensions: [
        pageContext.of(context),
        factsField.init(() => placeFacts(text.document, text.unsaved)),
        // Other line endings stay in the text, so that the host's offsets still match it.
        EditorState.lineSeparator.of('\n'),
        indentUnit.of('    '),
        // Undo from the desktop's Edit menu arrives as an input event, with no key press.
        EditorView.domEventHandlers({
          beforeinput: ({ inputType }) => inputType === 'historyUndo' && context.undoShow(),
        }),
        [pageLanguage, history(), search(), dropCursor(), placeholder(PLACEHOLDER)],
        [
          keys,
          typedMarkers,
          pairs,
          blockIds,
          completion(),
          paste,
          pointer,
          cellSelection,
          margin,
          preview,
          folds,
        ],
        EditorView.lineWrapping,
        EditorView.perLineTextDirection.of(true),
        EditorView.scrollMargins.of(() => ({ top: 24, bottom: 48 })),
        EditorView.contentAttributes.of({ 'aria-label': 'The page’s text' }),
        EditorView.domEventObservers({ blur: () => context.save() }),
      ],
      dispatchTransactions(transactions, view) {
        for (const each of transactions) {
          if (each.annotation(Transaction.remote)) continue
          if (each.docChanged) {
            text.edit(each.changes, each.newDoc, view.hasFocus)
            context.onTyped()
          }
          if (caretLine(each.startState) !== caretLine(each.state)) text.leaveLine()
        }
        view.update(transactions)
      },
    })
    this.view.dispatch({ effects: firstFolds(text.doc) })
    text.onAnswer = this.takeAnswer
  }

  factAt(at: number): DocumentFact | undefined {
    return factAt(this.view.state, at)?.fact
  }

  startOf(fact: string): number | undefined {
    return this.view.state.field(factsField).facts.find((each) => each.fact.id === fact)?.from
  }

  /** Where the heading or the block that a link names begins. */
  startOfPart(heading: string): number | undefined {
    const { state } = this.view
    const { facts } = state.field(factsField)
    if (heading.startsWith('^'))
      return facts.find(({ from, to }) => `${state.sliceDoc(from, to)}\n`.includes(`${heading}\n`))
        ?.from
    const all = facts.flatMap(({ fact, from }) =>
      fact.body.flatMap((node) =>
        node.type === 'heading'
          ? { from, depth: node.depth ?? 1, wordings: [wordsIn([node])] }
          : [],
      ),
    )
    return all[new Headings(all).indexOf(heading)]?.from
  }

  /** With no `point`, the caret goes to the end. */
  focus(point?: { x: number; y: number }): void {
    const { view } = this
    const anchor = point ? view.posAtCoords(point, false) : view.state.doc.length
    view.focus()
    view.dispatch({ selection: { anchor }, scrollIntoView: !point })
  }

  /** The caret's position, or null if the editor does not have focus. */
  get caret(): number | null {
    const { contentDOM, state } = this.view
    return contentDOM.contains(document.activeElement) ? state.selection.main.head : null
  }

  focusAt(place: number): void {
    const anchor = Math.min(place, this.view.state.doc.length)
    this.view.focus()
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true })
  }

  /** The position in the text at this y coordinate of the window. */
  placeAt(y: number): number {
    return this.view.lineBlockAtHeight(y - this.view.documentTop).from
  }

  scrollTo(place: number): void {
    const at = Math.min(place, this.view.state.doc.length)
    this.view.dispatch({ effects: EditorView.scrollIntoView(at, { y: 'start', yMargin: -20 }) })
  }

  /**
   * Inserts it after the caret's line. Without focus, a page's first picture goes at the top as its
   * portrait, and others go at the end.
   */
  insertPicture(id: string, isFirst: boolean): void {
    const { state, hasFocus } = this.view
    const { doc, selection } = state
    const at = hasFocus ? doc.lineAt(selection.main.head).to : isFirst ? 0 : doc.length
    const spec = asBlock(state, { from: at, to: at }, `![[${id}]]`)
    this.view.dispatch({ ...spec, scrollIntoView: true })
  }

  /** Redraws the links, after the World's names have changed. */
  redraw(): void {
    this.view.dispatch({})
  }

  destroy(): void {
    if (this.text.onAnswer === this.takeAnswer) this.text.onAnswer = null
    this.view.destroy()
  }

  private readonly takeAnswer = (changes: ChangeSet): void => {
    this.view.dispatch({
      changes,
      effects: setFacts.of(placeFacts(this.text.document, this.text.unsaved)),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    })
  }
}
