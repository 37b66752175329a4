/** Telling a text again after it has been edited. */
import { folded } from '../../shared/words'

/** Past this many pairs, nothing is compared. */
const MOST_PAIRS = 40_000

export function wordsOf(text: string): Set<string> {
  return new Set(folded(text).match(/\p{Script=Han}|[\p{L}\p{N}]+/gu))
}

export function newWords(text: Set<string>, old: Set<string>): number {
  return [...text].filter((word) => !old.has(word)).length
}

/** Pairs those that share at least this much of their words, the most alike first. */
export function pairedByWords<A, B>(
  [these, words]: [A[], (each: A) => string],
  [those, oldWords]: [B[], (each: B) => string],
  least: number,
): Map<A, B> {
  const pairs = new Map<A, B>()
  if (these.length * those.length > MOST_PAIRS || those.length === 0) return pairs
  const olds = those.map((b) => ({ b, old: wordsOf(oldWords(b)) }))
  const scored = these.flatMap((a) => {
    const text = wordsOf(words(a))
    return olds.map(({ b, old }) => {
      return { a, b, share: (text.size - newWords(text, old)) / Math.max(text.size, old.size, 1) }
    })
  })
  const taken = new Set<B>()
  for (const { a, b } of scored
    .filter(({ share }) => share >= least)
    .sort((x, y) => y.share - x.share)) {
    if (pairs.has(a) || taken.has(b)) continue
    pairs.set(a, b)
    taken.add(b)
  }
  return pairs
}
