/**
 * Pairs the blocks of an edited document with the facts of the old one. A wrong guess leaks
 * nothing.
 */
import { diffIndices } from 'node-diff3'
import { folded } from '../../../shared/text/words'

/** Two blocks are similar if they share this much of the longer one's words. */
const LEAST_SHARED = 0.3
/** In a changed range with more possible pairs than this, similar blocks are not looked for. */
const MOST_PAIRS = 40_000
/**
 * How often one text may repeat before it is numbered. The diff takes minutes on thousands of equal
 * texts.
 */
const MOST_EQUAL = 20

/** The words of a text, folded. Each Chinese or Japanese character counts as a word. */
export function splitWords(text: string): string[] {
  return folded(text).match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{N}]+/gu) ?? []
}

export function wordSet(text: string): Set<string> {
  return new Set(splitWords(text))
}

export function countSharedWords(these: Set<string>, those: Set<string>): number {
  return [...these].filter((word) => those.has(word)).length
}

type Range = [start: number, length: number]

function range([start, length]: Range): number[] {
  return Array.from({ length }, (_, at) => start + at)
}

/** Numbers the repeats of a very frequent text, so that each is equal only to the same repeat. */
function numberRepeats(texts: string[]): string[] {
  const counts = new Map<string, number>()
  return texts.map((text) => {
    const count = (counts.get(text) ?? 0) + 1
    counts.set(text, count)
    return count > MOST_EQUAL ? `${text}\0${count}` : text
  })
}

/** How many items two lists, or two texts, have in common at their start, and then at their end. */
export function sharedEnds(
  a: string | string[],
  b: string | string[],
): { head: number; tail: number } {
  const most = Math.min(a.length, b.length)
  let head = 0
  let tail = 0
  while (head < most && a[head] === b[head]) head++
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++
  return { head, tail }
}

/** The ranges that differ between two lists. */
function changesBetween(olds: string[], news: string[]): { old: Range; now: Range }[] {
  const { head, tail } = sharedEnds(olds, news)
  const middle = (texts: string[]): string[] =>
    numberRepeats(texts.slice(head, texts.length - tail))
  return diffIndices(middle(olds), middle(news)).map(({ buffer1, buffer2 }) => ({
    old: [head + buffer1[0], buffer1[1]],
    now: [head + buffer2[0], buffer2[1]],
  }))
}

class Pairs {
  /** Maps the index of a new text to the index of its old one. */
  readonly found = new Map<number, number>()
  private readonly taken = new Set<number>()

  constructor(
    private readonly olds: readonly string[],
    private readonly news: readonly string[],
  ) {}

  add(now: number, old: number): void {
    if (this.found.has(now) || this.taken.has(old)) return
    this.found.set(now, old)
    this.taken.add(old)
  }

  /** Pairs equal texts, wherever they have been moved to. */
  addEqual(): void {
    const free = new Map(this.olds.flatMap((text, at) => (this.taken.has(at) ? [] : [[text, at]])))
    for (const [now, text] of this.news.entries()) {
      const old = free.get(text)
      if (old !== undefined) this.add(now, old)
    }
  }

  /** Pairs the texts of one changed range, the most similar first. */
  addSimilar(oldPlaces: number[], newPlaces: number[]): void {
    const olds = oldPlaces.filter((at) => !this.taken.has(at))
    const news = newPlaces.filter((at) => !this.found.has(at))
    if (olds.length === 1 && news.length === 1) return this.add(news[0] ?? 0, olds[0] ?? 0)
    if (olds.length === 0 || olds.length * news.length > MOST_PAIRS) return
    const before = olds.map((old) => ({ old, words: wordSet(this.olds[old] ?? '') }))
    const scored = news.flatMap((now) => {
      const own = wordSet(this.news[now] ?? '')
      return before.map(({ old, words }) => {
        return { now, old, share: countSharedWords(own, words) / Math.max(own.size, words.size, 1) }
      })
    })
    const likely = scored.filter(({ share }) => share >= LEAST_SHARED)
    for (const { now, old } of likely.sort((a, b) => b.share - a.share)) this.add(now, old)
  }
}

/**
 * Maps the index of each new text to the index of the old text that it continues. Only the first
 * `inOrder` of `olds` were in the document. The rest pair only with an equal text.
 */
export function pairTexts(olds: string[], news: string[], inOrder: number): Map<number, number> {
  const pairs = new Pairs(olds, news)
  const changes = changesBetween(olds.slice(0, inOrder), news)
  let old = 0
  let now = 0
  for (const change of changes) {
    while (old < change.old[0]) pairs.add(now++, old++)
    old += change.old[1]
    now += change.now[1]
  }
  while (old < inOrder) pairs.add(now++, old++)
  pairs.addEqual()
  for (const change of changes) pairs.addSimilar(range(change.old), range(change.now))
  return pairs.found
}

/** The ids that are new, or have moved. */
export function movedIds(olds: string[], news: string[]): Set<string> {
  return new Set(
    changesBetween(olds, news).flatMap(({ now: [start, length] }) =>
      news.slice(start, start + length),
    ),
  )
}
