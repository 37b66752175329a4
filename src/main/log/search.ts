import { OUTCOME_NAMES } from '../../shared/game'
import { ENTRY_KIND_NAMES, type Entry } from '../../shared/log'
import { folded } from '../../shared/words'

/** Keyboards type straight quotes, and the log prints curly ones. */
export function searchable(text: string): string {
  return folded(text).replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/−/g, '-')
}

export function wordsOf(entry: Entry): string {
  const said = [entry, ...entry.parts].flatMap(({ headline, texts, outcome, details, changes }) => [
    headline,
    ...texts.map(({ text }) => text),
    outcome ? OUTCOME_NAMES[outcome] : '',
    ...details,
    ...changes,
  ])
  return searchable([ENTRY_KIND_NAMES[entry.kind], ...said].join('\n'))
}

/** A test for searchable text: it must hold every word, in any order. Null if there is no word. */
export function searchFor(search = ''): ((text: string) => boolean) | null {
  const words = searchable(search).split(/\s+/).filter(Boolean)
  return words.length === 0 ? null : (text) => words.every((word) => text.includes(word))
}
