/** Finds a GM-only label, such as "Secret:", in one line of prose. */
import type { Span } from '../../../../shared/world'
import { BARE_LABEL, isGmOnlyLabel, isGmOnlyProperty, mayHaveLabel, saysNo } from './marks'
import { MASK } from '../spans'

/** Bold or italic words that begin a line or a sentence. */
const LEAD_IN =
  /(?=[*_]{1,3}[^\s*_]|<)(?<=^[^\p{L}\p{N}]{0,12}|[.!?] )(?:[*_]{1,3}(?=[^\s*_])([^*_]{1,80})[*_]|<(?:b|strong|i|em|u)>([^<]{1,80})<)/gu
const COLON = /::?(?![/\d])/g
const LONGEST = 80
const MOST_WORDS = 6

export interface Label {
  /** Where the label's sentence begins, or 0 if no words come before it. */
  start: number
  /** Nothing follows the label on its line. */
  isAlone: boolean
  /** Dataview's `key:: value`, which ends with its line. */
  isField: boolean
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text)
}

function wordsIn(text: string): string[] {
  return text.split(' ').filter(hasWords)
}

/** Whether the text is short enough for a title, and has a GM-only word. */
export function isShortLabel(text: string): boolean {
  return text.length <= LONGEST && wordsIn(text).length <= MOST_WORDS && isGmOnlyLabel(text)
}

function leadIn(line: string): Span | undefined {
  for (const { 0: whole, 1: marked, 2: tagged, index } of line.matchAll(LEAD_IN)) {
    const end = index + whole.length
    if (isShortLabel(marked ?? tagged ?? '')) return [index, tagged ? line.indexOf('>', end) : end]
  }
  return undefined
}

function beforeColon(line: string): Span | undefined {
  let previous = 0
  for (const { 0: colon, index } of line.matchAll(COLON)) {
    const before = line.slice(Math.max(previous, index - LONGEST), index)
    const clause = before.split(/[.!?,;] /).at(-1) ?? ''
    previous = index + colon.length
    const isMarked = colon === '::' ? isGmOnlyProperty : isGmOnlyLabel
    if (isShortLabel(clause) || isMarked(wordsIn(clause).slice(-3).join(' '))) {
      if (!saysNo(line.slice(previous))) return [index - clause.length, previous]
    }
  }
  return undefined
}

/** A line that `continues` a paragraph may begin in the middle of a sentence. */
export function labelIn(line: string, continues = false): Label | null {
  if (!mayHaveLabel(line)) return null
  const bare = continues && /^\p{Ll}/u.test(line) ? null : BARE_LABEL.exec(line)
  const found: (Span | undefined)[] = [
    bare ? [0, bare[0].length] : undefined,
    beforeColon(line),
    leadIn(line),
  ]
  const [start, end] =
    found.filter((each) => each !== undefined).sort((a, b) => a[0] - b[0])[0] ?? []
  if (start === undefined || saysNo(line.slice(end))) return null
  return {
    start: hasWords(line.slice(0, start)) ? start : 0,
    isAlone: !hasWords(line.slice(end)) && !line.includes(MASK, end),
    isField: line.endsWith('::', end),
  }
}
