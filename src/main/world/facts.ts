/** Facts, and what one entry of the log says about its element. */
import { isStruck, written } from '../engine/context'
import { settledTool } from '../engine/procedures'
import { hasSubject } from '../engine/procedures/subject'
import type { CarriedFact, PastEntry, State, Subject, Tool } from '../engine/types'
import { factRules } from './procedures'

export interface Fact {
  /** That of the entry that established it. */
  readonly id: string
  readonly entry: PastEntry
  /** Empty if nobody has written it down. */
  readonly text: string
  /** It stays secret even if its element is revealed. */
  secret: boolean
}

export function subjectIn(entry: PastEntry): Extract<Tool, Subject> | null {
  const tool = settledTool(entry)
  return hasSubject(tool) ? tool : null
}

/** The id as the entry has it. That element may since have been merged into another. */
export function elementOf(entry: PastEntry): string | null {
  const { event } = entry
  return ('element' in event ? event.element : subjectIn(entry)?.element) ?? null
}

export function carriedFact({ event }: PastEntry): CarriedFact | undefined {
  return event.type === 'entryCarried' ? event.fact : undefined
}

/** A player has had a hand in it. */
export function isPlayed(entry: PastEntry): boolean {
  return carriedFact(entry)?.played ?? subjectIn(entry) !== null
}

export function isFact(entry: PastEntry): boolean {
  const { event } = entry
  if (event.type === 'elementEdited') return event.text !== undefined
  return event.type === 'factEstablished' || Boolean(carriedFact(entry) ?? subjectIn(entry))
}

/** Whether it words its element afresh, and does not just add to it. */
export function rewords(entry: PastEntry): boolean {
  const { event } = entry
  if (event.type === 'elementEdited') return event.text !== undefined
  if (event.type === 'factEstablished') return event.isNew
  const tool = subjectIn(entry)
  return tool !== null && (tool.isNew || factRules(tool).replaces(entry, tool))
}

export function wordingOf(entry: PastEntry): string {
  const { event } = entry
  if (isStruck(entry)) return ''
  if (event.type === 'elementEdited' || event.type === 'factEstablished') {
    return event.text === undefined ? '' : written(entry, 'text', event.text)
  }
  if (event.type === 'entryCarried') {
    const field = (event.told?.kind ?? 'fact') === 'fact' ? 'text' : 'wording'
    return written(entry, field, event.fact?.text ?? event.told?.fact)
  }
  const tool = subjectIn(entry)
  return tool ? factRules(tool).wording(entry, tool) : ''
}

/** Tells the note that it was imported from, if it was. */
export function sourceOf(entry: PastEntry): string | undefined {
  const { event } = entry
  return event.type === 'factEstablished' ? event.imported : carriedFact(entry)?.imported
}

/** The id of the entry that the GM took it from, if they did. */
export function takenFrom(entry: PastEntry): string | undefined {
  const { event } = entry
  return event.type === 'factEstablished' ? event.from : carriedFact(entry)?.from
}

/** "Proposed by Ana" */
export function creditFor(entry: PastEntry, today: State): string {
  const { event } = entry
  if (event.type === 'factEstablished') {
    return event.imported === undefined ? 'Established by the GM' : 'From the GM’s notes'
  }
  if (event.type === 'elementEdited') {
    return event.carried ? 'From an earlier volume' : 'Reworded by the GM'
  }
  const tool = subjectIn(entry)
  return tool ? factRules(tool).credit(entry, tool, today) : (carriedFact(entry)?.credit ?? '')
}
