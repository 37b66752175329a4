/** An element of the World is the records that made and changed it, read in order. */
import type { WorldElement } from '../../shared/log'
import { isStruck, written } from '../engine/context'
import { settledTool } from '../engine/procedures'
import { hasSubject, type Subject } from '../engine/procedures/subject'
import type { Tool } from '../engine/state'
import { logOf } from './procedures'
import { excerpt, sentences } from './prose'
import type { LogRecord } from './record'

export type ElementState = Pick<WorldElement, 'kind' | 'wording' | 'retired'>

function subjectIn(record: LogRecord): (Tool & Subject) | null {
  const tool = settledTool(record)
  return hasSubject(tool) ? tool : null
}

export function elementOf(record: LogRecord): string | null {
  if (record.event.type === 'elementEdited') return record.event.element
  return subjectIn(record)?.element ?? null
}

/** Whether it words its element afresh, and does not just add to it. */
export function rewords(record: LogRecord): boolean {
  if (record.event.type === 'elementEdited') return record.event.text !== undefined
  const tool = subjectIn(record)
  return tool !== null && (tool.isNew || (logOf(tool).replaces?.(tool) ?? false))
}

/** What this one record says about its element. */
export function wordingOf(record: LogRecord): string {
  const { event } = record
  if (event.type === 'elementEdited') {
    return event.text === undefined ? '' : written(record, 'text', event.text)
  }
  const tool = subjectIn(record)
  return tool && !isStruck(record) ? (logOf(tool).wording?.(record, tool) ?? '') : ''
}

/** What is left of a history after strikes. If only filing and retiring are left, nothing is. */
export function unstruck(history: readonly LogRecord[]): LogRecord[] {
  const left = history.filter((record) => !isStruck(record))
  return left.some((record) => subjectIn(record) ?? rewords(record)) ? left : []
}

export function isRetired(history: readonly LogRecord[]): boolean {
  return history.reduce(
    (retired, { event }) => (event.type === 'elementEdited' ? (event.retired ?? retired) : retired),
    false,
  )
}

export function elementState(history: readonly LogRecord[]): ElementState {
  let kind: ElementState['kind'] = 'other'
  let said: string[] = []
  for (const [at, record] of history.entries()) {
    const edit = record.event.type === 'elementEdited' ? record.event : null
    // Later facts keep the kind that the element began with, even if its first entry is struck.
    if (at === 0 || !isStruck(record)) kind = (edit ?? subjectIn(record))?.elementKind ?? kind
    const wording = wordingOf(record)
    // A change that is not written down yet leaves the old wording standing.
    if (rewords(record) && (wording || edit)) said = []
    said.push(wording)
  }
  return { kind, wording: sentences(said), retired: isRetired(history) }
}

/** What to call the element that a record changes, going by how it began at the time. */
export function nameBefore(record: LogRecord): string {
  let { base } = record
  while (base?.base && !wordingOf(base)) base = base.base
  const name = base && excerpt(wordingOf(base))
  return name ? `“${name}”` : 'an element of the World'
}
