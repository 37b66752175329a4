/** Telling which blocks of a new document are the facts of the old. A wrong guess leaks nothing. */
import { diffIndices } from 'node-diff3'
import { folded } from '../../shared/words'

/** Of the words of the longer text. */
const LEAST_SHARED = 0.3
/** In one changed stretch. Past this many pairs, nothing is compared. */
const MOST_PAIRS = 40_000

export function wordsOf(text: string): Set<string> {
  return new Set(folded(text).match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{N}]+/gu))
}

export function sharedWords(these: Set<string>, those: Set<string>): number {
  return [...these].filter((word) => those.has(word)).length
}

function range([start, length]: [number, number]): number[] {
  return Array.from({ length }, (_, at) => start + at)
}

class Pairs {
  /** By a new text's place: the old one's. */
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

  /** Wherever they have been moved to. */
  addEqual(): void {
    const free = new Map(this.olds.flatMap((text, at) => (this.taken.has(at) ? [] : [[text, at]])))
    for (const [now, text] of this.news.entries()) {
      const old = free.get(text)
      if (old !== undefined) this.add(now, old)
    }
  }

  /** Among those that stand at one place, the most alike first. */
  addSimilar(oldPlaces: number[], newPlaces: number[]): void {
    const olds = oldPlaces.filter((at) => !this.taken.has(at))
    const news = newPlaces.filter((at) => !this.found.has(at))
    if (olds.length === 1 && news.length === 1) return this.add(news[0] ?? 0, olds[0] ?? 0)
    if (olds.length === 0 || olds.length * news.length > MOST_PAIRS) return
    const before = olds.map((old) => ({ old, words: wordsOf(this.olds[old] ?? '') }))
    const scored = news.flatMap((now) => {
      const own = wordsOf(this.news[now] ?? '')
      return before.map(({ old, words }) => {
        return { now, old, share: sharedWords(own, words) / Math.max(own.size, words.size, 1) }
      })
    })
    const likely = scored.filter(({ share }) => share >= LEAST_SHARED)
    for (const { now, old } of likely.sort((a, b) => b.share - a.share)) this.add(now, old)
  }
}

/**
 * By a new text's place: that of the old one which it stands for. Of `olds`, only the first
 * `inOrder` were in the document. The others pair only with their equal.
 */
export function paired(olds: string[], news: string[], inOrder: number): Map<number, number> {
  const pairs = new Pairs(olds, news)
  const changes = diffIndices(olds.slice(0, inOrder), news)
  let [old, now] = [0, 0]
  for (const { buffer1, buffer2 } of changes) {
    while (old < buffer1[0]) pairs.add(now++, old++)
    old += buffer1[1]
    now += buffer2[1]
  }
  while (old < inOrder) pairs.add(now++, old++)
  pairs.addEqual()
  for (const { buffer1, buffer2 } of changes) pairs.addSimilar(range(buffer1), range(buffer2))
  return pairs.found
}

/** The ids that are not where they were. */
export function displaced(olds: string[], news: string[]): Set<string> {
  return new Set(diffIndices(olds, news).flatMap(({ buffer2Content }) => buffer2Content))
}
