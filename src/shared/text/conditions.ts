/** Conditions in sentences: "Wren, Odo and Pike are soaked." */
import { groupBy } from '../lists'
import { verbFor } from './prose'
import { listOf } from './words'

export interface ConditionView {
  /** The character's name. */
  by: string
  text: string
  cleared?: boolean
}

const PREPOSITIONS = 'at|by|for|from|in|of|off|on|out|to|under|with'
/** Text that reads well after "is": "soaked", "wanted by the Watch", "in debt". */
const STATE = new RegExp(
  `^((${PREPOSITIONS}) .+|[a-z-]+(ed|ing|en|ous|less|ful|ish|y|t|d|k)( (${PREPOSITIONS}) .+)?)$`,
  'i',
)
/** Text that reads well after "has": "a broken arm". */
const THING = /^(an?|the|no) /i

type Form = 'is' | 'has' | 'quoted'

/** A condition can be any few words. Text that fits neither pattern is quoted. */
function formOf(text: string): Form {
  return THING.test(text) ? 'has' : STATE.test(text) ? 'is' : 'quoted'
}

function conditionSentence(names: string[], texts: string[], cleared = false): string {
  const form = formOf(texts[0] ?? '')
  const who = listOf(names)
  const is = verbFor(names, 'is', 'are')
  const has = verbFor(names, 'has', 'have')
  const what = listOf(
    texts.map((text) =>
      form === 'quoted'
        ? `“${text}”`
        : text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()).replace(/\.$/, ''),
    ),
  )
  switch (form) {
    case 'is':
      return cleared ? `${who} ${is} no longer ${what}.` : `${who} ${is} ${what}.`
    case 'has':
      return cleared ? `${who} no longer ${has} ${what}.` : `${who} ${has} ${what}.`
    case 'quoted':
      return cleared ? `${who} ${is} rid of ${what}.` : `${who} ${is} left with ${what}.`
  }
}

/** Characters who share the same conditions are described in one sentence. */
export function conditionSentences(all: readonly ConditionView[]): string[] {
  const alike = groupBy(all, ({ text, cleared = false }) => `${cleared} ${text.toLowerCase()}`)
  const shared = [...alike.values()].map((group) => ({
    ...(group[0] as ConditionView),
    names: [...new Set(group.map(({ by }) => by))],
  }))
  const together = groupBy(shared, ({ names, text, cleared }) =>
    JSON.stringify([names.toSorted(), formOf(text), cleared]),
  )
  return [...together.values()].map((group) =>
    conditionSentence(
      group[0]?.names ?? [],
      group.map(({ text }) => text),
      group[0]?.cleared,
    ),
  )
}
