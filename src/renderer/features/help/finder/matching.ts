/** Ranks how well a name matches the text typed in the finder. */
import { folded } from '../../../../shared/text/words'

/** From the best to the worst. */
export const RANK = { whole: 0, start: 1, words: 2, otherWords: 3, text: 4 }

export interface Match {
  rank: number
  /** The alternative words that matched, if the label itself did not. */
  by?: string
}

function wordsOf(text: string): string[] {
  return folded(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** Each typed word begins a word of the text, so that "orl" finds Orla and not the World. */
function fits(typed: string, text: string): boolean {
  const words = wordsOf(text)
  return wordsOf(typed).every((start) => words.some((word) => word.startsWith(start)))
}

export function match(typed: string, label: string, also: string[] = []): Match | null {
  const wanted = wordsOf(typed).join(' ')
  const name = wordsOf(label).join(' ')
  if (name === wanted) return { rank: RANK.whole }
  if (name.startsWith(wanted)) return { rank: RANK.start }
  if (fits(typed, label)) return { rank: RANK.words }
  const by =
    also.find((each) => fits(typed, each)) ?? also.find((each) => fits(typed, `${label} ${each}`))
  return by ? { rank: RANK.otherWords, by } : null
}
