/** Recognises a note that has been renamed and edited. */
import { countSharedWords, splitWords } from '../../world/editing/pairing'

/** A new note that keeps this share of an old note's phrases is taken to be that note. */
const LEAST_RETAINED = 0.6
/** A phrase that is in more old notes than this is ignored. */
const MOST_NOTES_PER_PHRASE = 50

interface Named {
  name: string
  text: string
}

/** Pairs of neighbouring words. Headings are left out, as many notes have the same ones. */
function phrasesIn(text: string, name = ''): Set<string> {
  const own = new Set(splitWords(name))
  const lines = text.split('\n').filter((line) => !/^#+ /.test(line))
  return new Set(
    lines.flatMap((line) =>
      splitWords(line)
        .filter((word) => !own.has(word))
        .map((word, at, all) => `${all[at - 1] ?? ''} ${word}`),
    ),
  )
}

/** How much of the old text is in the new, from 0 to 1. */
export function retainedShare(old: string, text: string): number {
  const before = phrasesIn(old)
  return countSharedWords(before, phrasesIn(text)) / Math.max(before.size, 1)
}

/**
 * Maps the index of each old note to that of the new note that keeps most of its text. Phrases that
 * `others` have too come from a template, and do not count.
 */
export function pairByText(olds: Named[], news: Named[], others: string[]): Map<number, number> {
  const common = new Set(others.flatMap((text) => [...phrasesIn(text)]))
  const notesByPhrase = new Map<string, number[]>()
  const sizes = olds.map(({ name, text }, old) => {
    const own = [...phrasesIn(text, name)].filter((phrase) => !common.has(phrase))
    for (const phrase of own) {
      const found = notesByPhrase.get(phrase) ?? []
      notesByPhrase.set(phrase, found)
      found.push(old)
    }
    return own.length
  })
  const byText = new Map(olds.flatMap(({ text }, old) => (text ? [[text, old]] : [])))
  const scored = news.flatMap(({ name, text }, now) => {
    const same = byText.get(text)
    if (same !== undefined) return [{ old: same, now, share: 2 }]
    const counts = new Map<number, number>()
    for (const phrase of new Set([...phrasesIn(text), ...phrasesIn(text, name)])) {
      const found = notesByPhrase.get(phrase) ?? []
      if (found.length > MOST_NOTES_PER_PHRASE) continue
      for (const old of found) counts.set(old, (counts.get(old) ?? 0) + 1)
    }
    return [...counts].map(([old, count]) => ({ old, now, share: count / (sizes[old] ?? 1) }))
  })
  const pairs = new Map<number, number>()
  const taken = new Set<number>()
  const likely = scored.filter(({ share }) => share >= LEAST_RETAINED)
  for (const { old, now } of likely.sort((a, b) => b.share - a.share)) {
    if (pairs.has(old) || taken.has(now)) continue
    pairs.set(old, now)
    taken.add(now)
  }
  return pairs
}
