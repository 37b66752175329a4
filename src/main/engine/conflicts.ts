/** Detects when another writer has just changed what a command would overwrite or show. */
import type { CommandOf } from '../../shared/commands'
import type { GameEvent, LogIndex } from './types'

/** The current values of the fields that a command sets on the item with this id. */
export function currentValues(items: { id: string }[], id: string, command: object): unknown[] {
  const fields: Record<string, unknown> = { ...items.find((each) => each.id === id) }
  return Object.keys(command).map((field) => fields[field])
}

function changesFact(event: GameEvent, fact: string): boolean {
  if (event.type === 'factEdited' || event.type === 'entryEdited') return event.of === fact
  if (event.type !== 'pageWritten') return false
  return Boolean(event.facts?.some(({ id }) => id === fact) || event.removed?.includes(fact))
}

function isOnPage(event: GameEvent, pageId: string | undefined, log: LogIndex): boolean {
  const page = pageId !== undefined && log.page(pageId)
  return Boolean(page) && 'element' in event && log.page(event.element ?? '') === page
}

function changesText(event: GameEvent): boolean {
  if (event.type === 'pageWritten') return (event.facts ?? event.removed) !== undefined
  if (event.type === 'elementEdited') return event.text !== undefined
  return event.type === 'factEstablished' || event.type === 'factEdited'
}

export function conflictsWithFact({ fact }: { fact: string }, event: GameEvent): boolean {
  return changesFact(event, fact)
}

export function conflictsWithEntry(
  command: CommandOf<'editEntry'>,
  event: GameEvent,
  log: LogIndex,
): boolean {
  const { entry, field = log.fieldsOf(entry)?.[0] } = command
  if (event.type === 'entryEdited') return event.of === entry && event.field === field
  return changesFact(event, entry)
}

export function conflictsWithPageEdit(
  command: CommandOf<'editElement'>,
  event: GameEvent,
  log: LogIndex,
): boolean {
  if (!isOnPage(event, command.element, log)) return false
  const { name, aliases, tags, kind: elementKind, shownAs, text } = command
  if (event.type === 'elementsMerged') return (aliases ?? tags ?? text) !== undefined
  if (text !== undefined && changesText(event)) return true
  if (event.type !== 'pageWritten' && event.type !== 'elementEdited') return false
  const fields = Object.entries({ name, aliases, tags, elementKind, shownAs })
  return fields.some(([field, value]) => value !== undefined && field in event)
}

/** A command with a `base` never conflicts, because the two texts are merged. */
export function conflictsWithPageText(
  command: CommandOf<'writePage'>,
  event: GameEvent,
  log: LogIndex,
): boolean {
  const { base, element: pageId = log.pageOf(command.character ?? '')?.id } = command
  return base === undefined && changesText(event) && isOnPage(event, pageId, log)
}

export function conflictsWithReveal(
  command: CommandOf<'reveal'>,
  event: GameEvent,
  log: LogIndex,
): boolean {
  const { entry, element: pageId, facts, named } = command
  if (entry !== undefined) return changesFact(event, entry)
  if (!isOnPage(event, pageId, log)) return false
  if (named !== false && event.type === 'pageWritten' && event.name !== undefined) return true
  return facts ? facts.some((fact) => changesFact(event, fact)) : changesText(event)
}
