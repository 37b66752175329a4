/**
 * In a page's text, a `[[link]]` takes the table's name for its page, and a `%% comment %%` is left
 * out. In a name or in plain text they hide nothing, so the GM must not send them out of habit.
 */
import { refuse, type Refusal } from '../result'
import { oneLine, shortened } from './prose'
import { listOf } from './words'

const MARKUP = /\[\[[^[\]]+(?:\]\])?|%%[^]*?(?:%%|$)/g
const MOST_QUOTED = 3

export function pageMarkupRefusal(texts: string[]): Refusal | null {
  const found = new Set(texts.flatMap((text) => text.match(MARKUP) ?? []))
  if (found.size === 0) return null
  const quoted = [...found].slice(0, MOST_QUOTED).map((each) => `“${shortened(oneLine(each), 40)}”`)
  const hasLink = [...found].some((each) => each.startsWith('[['))
  const hint = hasLink ? ' A page’s name needs no brackets to link.' : ''
  return refuse(
    'secret',
    `Take out ${listOf(quoted)} first. Links and comments work only in a page’s text. Here the table would read them as you typed them.${hint}`,
  )
}

/** Drops only the signs, and keeps the words between them. */
export function withoutPageMarkup(text: string): string {
  return text.replace(/\[{2,}|\]{2,}|%{2,}/g, ' ')
}
