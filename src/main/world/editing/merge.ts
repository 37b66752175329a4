/** A three-way merge by paragraph, and in a table by row. Nothing that either side wrote is lost. */
import { movedIds, pairTexts } from './pairing'

export interface MergeResult {
  text: string
  /** The number of places that both sides changed. Both wordings are kept in each. */
  conflicts: number
}

interface Paragraph {
  text: string
  /** The blank lines after the paragraph. */
  gap: string
}

const GAP = '\n\n'

/** Editors differ in how they end a file, and that is no change to its last paragraph. */
function paragraphsOf(text: string): Paragraph[] {
  const pieces = text.trim() ? text.trimEnd().split(/(\n\s*\n)/) : []
  return pieces.flatMap((each, at) => (at % 2 ? [] : { text: each, gap: pieces[at + 1] ?? GAP }))
}

function textsOf(paragraphs: Paragraph[]): string[] {
  return paragraphs.map(({ text }) => text)
}

function joinParagraphs(paragraphs: Paragraph[]): string {
  return paragraphs
    .flatMap(({ text, gap }) => [text, gap])
    .slice(0, -1)
    .join('')
}

/**
 * Maps each index in `base` to that paragraph's index in `side`, unless it was moved or removed.
 */
function placesIn(side: Paragraph[], base: Paragraph[]): Map<number, number> {
  const pairs = [...pairTexts(textsOf(base), textsOf(side), base.length)].sort(([a], [b]) => a - b)
  const order = pairs.map(([, old]) => old)
  const moved = movedIds(order.toSorted((a, b) => a - b).map(String), order.map(String))
  return new Map(pairs.flatMap(([now, old]) => (moved.has(String(old)) ? [] : [[old, now]])))
}

/** Merges one run of paragraphs. Returns null if both sides have reworded it. */
function mergeRange(base: Paragraph[], ours: Paragraph[], theirs: Paragraph[]): Paragraph[] | null {
  const [was, our, their] = [base, ours, theirs].map(joinParagraphs)
  if (their === was || their === our) return ours
  if (our === was) return theirs
  const ourNew = paragraphsNotIn(ours, base)
  const theirNew = paragraphsNotIn(theirs, base)
  // A heading can make the text below it GM only, so it is kept even if our side has it too.
  const news = paragraphsNotIn(
    theirNew,
    ours.filter(({ text }) => !text.startsWith('#')),
  )
  const isConflict = base.length > 0 && ourNew.length > 0 && news.length > 0
  return isConflict ? mergeRows(base, ours, theirs) : [...ourNew, ...news]
}

/** Merges a table as if each row were a paragraph. Null for any other text, or if a row is in conflict. */
function mergeRows(...sides: [Paragraph[], Paragraph[], Paragraph[]]): Paragraph[] | null {
  const texts = sides.map(joinParagraphs)
  const isTable = (text: string): boolean =>
    text.includes('\n') && text.split('\n').every((line) => /^(> )?\||^> \[!secret\]$/.test(line))
  if (!texts.every(isTable)) return null
  const [base = '', ours = '', theirs = ''] = texts.map((text) => text.replaceAll('\n', GAP))
  const { text, conflicts } = mergeTexts(base, ours, theirs)
  return conflicts > 0 ? null : [{ text: text.replaceAll(GAP, '\n'), gap: sides[1][0]?.gap ?? GAP }]
}

function paragraphsNotIn(paragraphs: Paragraph[], others: Paragraph[]): Paragraph[] {
  const known = new Set(textsOf(others))
  return paragraphs.filter(({ text }) => !known.has(text))
}

/** Where both sides changed one paragraph, ours is kept, and theirs follows it in a callout. */
export function mergeTexts(baseText: string, ourText: string, theirText: string): MergeResult {
  if (theirText === baseText || theirText === ourText) return { text: ourText, conflicts: 0 }
  if (ourText === baseText) return { text: theirText, conflicts: 0 }
  const base = paragraphsOf(baseText)
  const ours = paragraphsOf(ourText)
  const theirs = paragraphsOf(theirText)
  const inOurs = placesIn(ours, base)
  const inTheirs = placesIn(theirs, base)
  const ranges: Paragraph[][] = []
  let conflicts = 0
  let from = { old: 0, our: 0, their: 0 }
  const mergeUpTo = (old: number, our: number, their: number): void => {
    const was = base.slice(from.old, old)
    const mine = ours.slice(from.our, our)
    const other = theirs.slice(from.their, their)
    const both = mergeRange(was, mine, other)
    const marked = (): string =>
      `> [!conflict]\n${joinParagraphs(paragraphsNotIn(other, was)).replace(/^/gm, '> ')}`
    ranges.push(both ?? [...paragraphsNotIn(mine, was), { text: marked(), gap: GAP }])
    if (!both) conflicts++
    from = { old, our, their }
  }
  // A paragraph that both sides still have is merged by itself, so its neighbours stay out of it.
  for (const old of base.keys()) {
    const our = inOurs.get(old)
    const their = inTheirs.get(old)
    if (our === undefined || their === undefined) continue
    mergeUpTo(old, our, their)
    mergeUpTo(old + 1, our + 1, their + 1)
  }
  mergeUpTo(base.length, ours.length, theirs.length)
  return {
    text: joinParagraphs(ranges.flat()) + ourText.slice(ourText.trimEnd().length),
    conflicts,
  }
}
