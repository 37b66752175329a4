/** Measures where each fact on the screen is, for the margin, and makes room for the margin's labels. */
import type { Range } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import { gmOnlyLabel } from '../../../../../shared/world/gm-only-label'
import { contextOf, type FactBox } from '../context'
import { factsField, type PlacedFact } from '../facts'
import { renderedRanges } from './rendered-ranges'

const ROOM_ABOVE = Decoration.line({ class: 'label-above' })
const ROOM_BELOW = Decoration.line({ class: 'label-below' })
const GM_ONLY = Decoration.mark({ class: 'held', attributes: { title: 'GM only' } })
const ONLY_A_PICTURE = /^!\[(\[[^[\]]+\]\]|[^\]]*\]\([^)]+\))$/

type VisibleFact = PlacedFact & Pick<FactBox, 'startsRun' | 'runsOn' | 'isPicture'>

function isOnlyAPicture({ state }: EditorView, { fact, from, to }: PlacedFact): boolean {
  const isFirst = fact.body[0]?.children?.[0]?.type === 'picture'
  return isFirst && ONLY_A_PICTURE.test(state.sliceDoc(from, to))
}

function visibleFacts(view: EditorView): VisibleFact[] {
  const rendered = renderedRanges(view)
  return view.state.field(factsField).facts.flatMap((each, at, all) => {
    if (!rendered.some(({ from, to }) => from <= each.to && each.from <= to)) return []
    const { gmOnly } = each.fact
    const isAlike = (other?: PlacedFact): boolean =>
      other?.fact.gmOnly === true && gmOnlyLabel(other.fact) === gmOnlyLabel(each.fact)
    const startsRun = gmOnly && !isAlike(all[at - 1])
    const runsOn = gmOnly && isAlike(all[at + 1])
    return { ...each, startsRun, runsOn, isPicture: isOnlyAPicture(view, each) }
  })
}

function marginDecorations(view: EditorView): DecorationSet {
  const { doc } = view.state
  const ranges: Range<Decoration>[] = []
  for (const { fact, from, to, held, startsRun, isPicture } of visibleFacts(view)) {
    if (startsRun) ranges.push(ROOM_ABOVE.range(doc.lineAt(from).from))
    // A picture has its own label for the players who have it.
    const hasHolders = fact.holders && !isPicture
    if (fact.state === 'outdated' || fact.isSplitOff || hasHolders)
      ranges.push(ROOM_BELOW.range(doc.lineAt(to).from))
    if (fact.gmOnly) continue
    for (const [start, end] of held) if (start < end) ranges.push(GM_ONLY.range(start, end))
  }
  return Decoration.set(ranges, true)
}

function boxesIn(view: EditorView): FactBox[] {
  const { state, hasFocus, documentPadding } = view
  const { head } = state.selection.main
  return visibleFacts(view).map(({ fact, from, to, startsRun, runsOn, isPicture }) => {
    const { top } = view.lineBlockAt(from)
    return {
      fact,
      top: top + documentPadding.top,
      height: view.lineBlockAt(to).bottom - top,
      hasCaret: hasFocus && from <= head && head <= to,
      startsRun,
      runsOn,
      isPicture,
    }
  })
}

export const margin = [
  EditorView.decorations.of(marginDecorations),
  EditorView.updateListener.of(({ view, state }) => contextOf(state).onBoxes(boxesIn(view))),
]
