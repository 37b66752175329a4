/** What one record says about its element of the World. */
import { isStruck, written } from '../../engine/context'
import { settledTool } from '../../engine/procedures'
import { hasSubject } from '../../engine/procedures/subject'
import type { State, Subject, Tool } from '../../engine/types'
import { logOf } from '../procedures'
import type { LogRecord } from '../record'

export function subjectIn(record: LogRecord): (Tool & Subject) | null {
  const tool = settledTool(record)
  return hasSubject(tool) ? tool : null
}

/** The id as the record has it. That element may since have been merged into another. */
export function elementOf(record: LogRecord): string | null {
  const { event } = record
  return ('element' in event ? event.element : subjectIn(record)?.element) ?? null
}

/** A player has had a hand in it. */
export function isPlayed(record: LogRecord): boolean {
  const { event } = record
  return event.type === 'factEstablished'
    ? event.carried?.played === true
    : subjectIn(record) !== null
}

export function isFact(record: LogRecord): boolean {
  const { event } = record
  if (event.type === 'elementEdited') return event.text !== undefined
  return event.type === 'factEstablished' || subjectIn(record) !== null
}

/** Whether it words its element afresh, and does not just add to it. */
export function rewords(record: LogRecord): boolean {
  const { event } = record
  if (event.type === 'elementEdited') return event.text !== undefined
  if (event.type === 'factEstablished') return event.isNew
  const tool = subjectIn(record)
  return tool !== null && (tool.isNew || (logOf(tool).replaces?.(tool, record) ?? false))
}

/** Whether it takes the place of an earlier fact that it repeats whole. Only steps of format 2 do. */
export function restates(record: LogRecord): boolean {
  const { event } = record
  if (event.type === 'factEstablished') return event.restates ?? false
  return subjectIn(record)?.restates ?? false
}

export function wordingOf(record: LogRecord): string {
  const { event } = record
  if (isStruck(record)) return ''
  if (event.type === 'elementEdited' || event.type === 'factEstablished') {
    return event.text === undefined ? '' : written(record, 'text', event.text)
  }
  const tool = subjectIn(record)
  return (tool && logOf(tool).wording?.(record, tool)) ?? ''
}

/** "Proposed by Ana" */
export function creditFor(record: LogRecord, today: State): string {
  const { event } = record
  if (event.type === 'factEstablished') {
    if (event.carried) return event.carried.credit
    return event.imported === undefined ? 'Established by the GM' : 'From the GM’s notes'
  }
  if (event.type === 'elementEdited') {
    return event.carried ? 'From an earlier volume' : 'Reworded by the GM'
  }
  const tool = subjectIn(record)
  return (tool && logOf(tool).credit?.(record, tool, today)) ?? ''
}
