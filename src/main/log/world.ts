/** An element of the World is the moments that made and changed it, read in order. */
import type { WorldElement } from '../../shared/log'
import type { Invite, Proposal } from '../engine/state'
import { written, type Moment } from './moment'
import { excerpt, sentence, sentences } from './prose'

export type Standing = Pick<WorldElement, 'kind' | 'wording' | 'retired'>

function subjectOf({ event, before: { tool } }: Moment): Proposal | Invite | null {
  const settles = event.type === 'proposalSettled' || event.type === 'inviteSettled'
  return settles && tool && tool.kind !== 'deus' ? tool : null
}

export function elementOf(moment: Moment): string | null {
  if (moment.event.type === 'elementEdited') return moment.event.element
  return subjectOf(moment)?.element ?? null
}

/** Whether it words its element afresh, and does not just add to it. */
export function rewords(moment: Moment): boolean {
  if (moment.event.type === 'elementEdited') return moment.event.text !== undefined
  const subject = subjectOf(moment)
  return subject !== null && (subject.isNew || (subject.kind === 'proposal' && subject.replace))
}

/** The table changed it, and nobody has yet written down what that comes to. */
function altered(text: string, how: string, changes: string[]): string {
  const change = sentences(changes)
  return text && change ? `${sentence(text)} (${how}: ${sentence(change)})` : text || change
}

/** What this one moment says about its element. */
export function wordingOf(moment: Moment): string {
  const { event } = moment
  if (event.type === 'elementEdited') {
    return event.text === undefined ? '' : written(moment, 'text', event.text)
  }
  const subject = subjectOf(moment)
  if (!subject || !('wording' in event)) return ''
  const final = written(moment, 'wording', event.wording)
  if (final) return final

  const text = written(moment, 'text', subject.text)
  if (subject.kind === 'proposal') {
    const counters = subject.votes
      .filter(({ withholds }) => withholds && event.outcome === 'amended')
      .map(({ player, counter }) => written(moment, `counter:${player}`, counter))
    return altered(text, 'Amended', counters)
  }
  // An answer seldom makes sense without its question.
  const answered = sentences([sentence(text, '?'), written(moment, 'answer', subject.answer?.text)])
  if (!subject.suggestion?.accepted) return answered
  return altered(answered, 'Changed', [written(moment, 'suggestion', subject.suggestion.text)])
}

export function standing(history: readonly Moment[]): Standing {
  let kind: Standing['kind'] = 'other'
  let retired = false
  let said: string[] = []
  for (const moment of history) {
    const edit = moment.event.type === 'elementEdited' ? moment.event : null
    kind = (edit ?? subjectOf(moment))?.elementKind ?? kind
    retired = edit?.retired ?? retired
    const wording = wordingOf(moment)
    // A change that is not written down yet leaves the old wording standing.
    if (rewords(moment) && (wording || edit)) said = []
    said.push(wording)
  }
  return { kind, wording: sentences(said), retired }
}

/** What to call the element that a moment changes, going by how it began at the time. */
export function nameBefore(moment: Moment): string {
  let { base } = moment
  while (base?.base && !wordingOf(base)) base = base.base
  const name = base && excerpt(wordingOf(base))
  return name ? `“${name}”` : 'an element of the World'
}
