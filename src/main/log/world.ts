/** An element of the World is the records that made and changed it, read in order. */
import type { WorldElement } from '../../shared/log'
import type { Invite, Proposal } from '../engine/state'
import { written, type LogRecord } from './record'
import { excerpt, sentence, sentences } from './prose'

export type ElementState = Pick<WorldElement, 'kind' | 'wording' | 'retired'>

function subjectOf({ event, before: { tool } }: LogRecord): Proposal | Invite | null {
  const settles = event.type === 'proposalSettled' || event.type === 'inviteSettled'
  return settles && tool && tool.kind !== 'deus' ? tool : null
}

export function elementOf(record: LogRecord): string | null {
  if (record.event.type === 'elementEdited') return record.event.element
  return subjectOf(record)?.element ?? null
}

/** Whether it words its element afresh, and does not just add to it. */
export function rewords(record: LogRecord): boolean {
  if (record.event.type === 'elementEdited') return record.event.text !== undefined
  const subject = subjectOf(record)
  return subject !== null && (subject.isNew || (subject.kind === 'proposal' && subject.replace))
}

/** The table changed it, and nobody has yet written down what that comes to. */
function altered(text: string, how: string, changes: string[]): string {
  const change = sentences(changes)
  return text && change ? `${sentence(text)} (${how}: ${sentence(change)})` : text || change
}

/** What this one record says about its element. */
export function wordingOf(record: LogRecord): string {
  const { event } = record
  if (event.type === 'elementEdited') {
    return event.text === undefined ? '' : written(record, 'text', event.text)
  }
  const subject = subjectOf(record)
  if (!subject || !('wording' in event)) return ''
  const final = written(record, 'wording', event.wording)
  if (final) return final

  const text = written(record, 'text', subject.text)
  if (subject.kind === 'proposal') {
    const counters = subject.votes
      .filter(({ withholds }) => withholds && event.outcome === 'amended')
      .map(({ player, counter }) => written(record, `counter:${player}`, counter))
    return altered(text, 'Amended', counters)
  }
  // An answer seldom makes sense without its question.
  const answered = sentences([sentence(text, '?'), written(record, 'answer', subject.answer?.text)])
  if (!subject.suggestion?.accepted) return answered
  return altered(answered, 'Changed', [written(record, 'suggestion', subject.suggestion.text)])
}

export function elementState(history: readonly LogRecord[]): ElementState {
  let kind: ElementState['kind'] = 'other'
  let retired = false
  let said: string[] = []
  for (const record of history) {
    const edit = record.event.type === 'elementEdited' ? record.event : null
    kind = (edit ?? subjectOf(record))?.elementKind ?? kind
    retired = edit?.retired ?? retired
    const wording = wordingOf(record)
    // A change that is not written down yet leaves the old wording standing.
    if (rewords(record) && (wording || edit)) said = []
    said.push(wording)
  }
  return { kind, wording: sentences(said), retired }
}

/** What to call the element that a record changes, going by how it began at the time. */
export function nameBefore(record: LogRecord): string {
  let { base } = record
  while (base?.base && !wordingOf(base)) base = base.base
  const name = base && excerpt(wordingOf(base))
  return name ? `“${name}”` : 'an element of the World'
}
