/** Sets of spans of one text. */
import type { Span } from '../../../shared/world'

/** Sorts the spans, and joins those that overlap. */
export function union(spans: readonly Span[]): Span[] {
  const joined: Span[] = []
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else joined.push([start, end])
  }
  return joined
}

/** The index of the first span that ends after `offset`. `spans` must be sorted and not overlap. */
export function firstAfter(spans: readonly Span[], offset: number): number {
  let low = 0
  let high = spans.length
  while (low < high) {
    const middle = (low + high) >> 1
    if ((spans[middle] as Span)[1] <= offset) low = middle + 1
    else high = middle
  }
  return low
}

/** The parts of `spans` that lie inside the given span. `spans` must be sorted and not overlap. */
export function clipSpans(spans: readonly Span[], [start, end]: Span): Span[] {
  const inside: Span[] = []
  for (let at = firstAfter(spans, start), span; (span = spans[at]) && span[0] < end; at++) {
    inside.push([Math.max(start, span[0]), Math.min(end, span[1])])
  }
  return inside
}

/** The parser reads this character as a symbol, and not as markup. */
export const MASK = '\ufffc'

/** Overwrites the spans with `MASK`, so that offsets stay the same. */
export function maskSpans(text: string, spans: readonly Span[]): string {
  let result = ''
  let at = 0
  for (const [start, end] of union(spans)) {
    result += text.slice(at, start) + MASK.repeat(end - start)
    at = end
  }
  return result + text.slice(at)
}

/**
 * The start of the line, if only an indent or quote markers come before `offset`. Otherwise null.
 */
function marginStart(text: string, offset: number): number | null {
  while (offset > 0 && ' \t>'.includes(text.charAt(offset - 1))) offset--
  return offset === 0 || text[offset - 1] === '\n' ? offset : null
}

/** A span of the text without `cuts`, which must be inside it, sorted, and not overlap. */
export function removeSpans(text: string, [start, end]: Span, cuts: readonly Span[]): string {
  if (cuts.length === 0) return text.slice(start, end)
  let result = ''
  let at = start
  for (const [from, to] of cuts) {
    // A whole line goes with its break, so that its list or its table stays in one piece.
    const margin = to === end || text[to] === '\n' ? marginStart(text, from) : null
    result += text.slice(at, Math.max(at, margin ?? from))
    at = margin === null ? to : to + 1
  }
  result += text.slice(at, end)
  return cuts[0]?.[0] === start ? result.trim() : result.trimEnd()
}
