/** Finds whom, or what, the first words of a typed line name. */
import { oneLine } from '../../../../shared/text/prose'
import { folded } from '../../../../shared/text/words'
import type { GameView } from '../../../../shared/view'
import type { Named } from '../../../../shared/world/links'

/** Everyone whom a line can name. */
export interface Cast extends Pick<GameView, 'players' | 'characters' | 'setUps'> {
  pages?: Named[]
}

/** Without the colon or comma that people put after a name. */
export function stripPunctuation(word = ''): string {
  return word.replace(/[:,;=.：，]+$/u, '')
}

/** "Wren" of "Wren’s:" */
export function stripPossessive(word = ''): string {
  return stripPunctuation(word).replace(/(?<=.)['’]s$/iu, '')
}

interface NameMatch<T> {
  found: T[]
  rest: string[]
}

/**
 * Matches the longest whole name at the start of the words, or else names that the first word
 * abbreviates.
 */
export function matchName<T>(
  items: T[],
  nameOf: (item: T) => string,
  words: string[],
): NameMatch<T> {
  const names = items.map((item) => stripPunctuation(oneLine(folded(nameOf(item)))))
  const having = (test: (name: string) => boolean): T[] =>
    items.filter((_, at) => test(names[at] ?? ''))
  for (let length = words.length; length > 0; length--) {
    const typed = stripPunctuation(folded(words.slice(0, length).join(' ')))
    const found = having((name) => name === typed || name === stripPossessive(typed))
    if (found.length > 0) return { found, rest: words.slice(length) }
  }
  const start = stripPossessive(folded(words[0] ?? ''))
  const begins = (part: string): boolean => start !== '' && part.startsWith(start)
  const first = having(begins)
  const found = first.length > 0 ? first : having((name) => name.split(' ').some(begins))
  return { found, rest: words.slice(1) }
}

/** These words are so common that a match is never extended by one of them alone. */
const SMALL_WORD = /^(the|an?|of|and|to|in|on|at|for|from|with)$/

/** How many of the first words stand together somewhere in the name. */
function matchingRunLength(name: string[], words: string[]): number {
  for (let length = Math.min(name.length, words.length); length > 0; length--) {
    const run = words.slice(0, length).map(folded)
    const last = stripPossessive(run.pop())
    const fits = (_: string, from: number): boolean =>
      [...run, last].every((word, at) => name[from + at] === word)
    if (!SMALL_WORD.test(last) && name.some(fits)) return length
  }
  return 0
}

/**
 * As `matchName`, but any run of a name's words will do, with or without its article.
 * `isWhole` says that none of the name is left out, so the next word cannot belong to it.
 */
export function matchPerson<T>(
  items: T[],
  nameOf: (item: T) => string,
  words: string[],
): NameMatch<T> & { isWhole: boolean } {
  const partsOf = (item: T): string[] => folded(nameOf(item)).split(/\s+/).map(stripPunctuation)
  const exact = matchName(items, nameOf, words)
  const hasArticle = /^the$/i.test(words[0] ?? '') && /^\p{L}/u.test(words[1] ?? '')
  const keepsArticle = !hasArticle || exact.rest.length < words.length - 1
  const own = keepsArticle ? words : words.slice(1)
  const named = keepsArticle ? exact : matchName(items, nameOf, own)
  const runs = items.map((item) => matchingRunLength(partsOf(item), own))
  const longest = Math.max(0, ...runs)
  const { found, rest } =
    longest > own.length - named.rest.length
      ? { found: items.filter((_, at) => runs[at] === longest), rest: own.slice(longest) }
      : named
  const core = (name: string): string =>
    stripPossessive(oneLine(folded(name))).replace(/^(the|an?) /, '')
  const typed = core(words.slice(0, words.length - rest.length).join(' '))
  const whole = found.filter((item) => core(nameOf(item)) === typed)
  return { found: whole.length > 0 ? whole : found, rest, isWhole: whole.length > 0 }
}

/** Whether the name's last word or the next one shows that the name ends between them. */
export function endsName(words: string[], rest: string[]): boolean {
  const last = words[words.length - rest.length - 1] ?? ''
  const next = rest[0] ?? ''
  return (
    stripPossessive(last) !== last ||
    !/^\p{L}/u.test(next) ||
    /^(to|for|rolls|rolled|gets|got)$/i.test(next)
  )
}
