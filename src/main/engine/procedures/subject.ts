/** What a Proposal and an Invite have in common: a paying player, and an element of the World. */
import type { CommandOf } from '../../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { toolInTheWay } from '../lookup'
import { findPayer } from '../pools'
import type { Context, LogIndex, Playing, State, Subject, Tool } from '../types'

export function hasSubject(tool: Tool | null): tool is Extract<Tool, Subject> {
  return tool !== null && 'element' in tool
}

/** All that somebody who votes on it or answers it goes by, as one string to compare. */
export function wordsOf(tool: Pick<Subject, 'text' | 'name'> & { replace?: boolean }): string {
  return JSON.stringify([tool.text.trim(), tool.name ?? '', tool.replace ?? false])
}

/** Why nothing more can be said of this element. The GM can still edit a retired one. */
export function elementRefusal(log: LogIndex, id: string): Refusal | null {
  switch (log.elementStatus(id)) {
    case 'present':
      return null
    case 'retired':
      return refuse('retired', 'That element of the World is retired. Bring it back first.')
    case 'struck':
      return refuse('struck', 'That element has been struck from the World.')
    case undefined:
      return refuse('unknown-element', `The World has no element with the id “${id}”.`)
  }
}

/** Whether an open tool, or one that is set aside, is about such an element. */
export function isAbout(state: State, fits: (element: string) => boolean): boolean {
  const tools = [state.tool, ...state.threads.map(({ open }) => open.tool)]
  return tools.some((tool) => hasSubject(tool) && fits(tool.element))
}

/** Why `id` will not do for a new element. */
export function newElementRefusal(
  state: State,
  log: LogIndex,
  { id, element }: { id?: string; element?: string },
): Refusal | null {
  if (id === undefined) return null
  if (element !== undefined) {
    return refuse('not-applicable', '“id” names a new element, so it cannot go with “element”.')
  }
  if (log.elementStatus(id)) {
    return refuse('id-taken', `The World already has “${id}”. Give it as “element” to add to it.`)
  }
  if (!isAbout(state, (each) => each === id)) return null
  return refuse('id-taken', `A Proposal or an Invite is about to give the World “${id}”.`)
}

/** What only a new element can have, and what only an existing one can. */
export function filingRefusal(
  isNew: boolean,
  { name, replace }: { name?: string; replace?: boolean },
): Refusal | null {
  if (isNew && replace) {
    return refuse('not-applicable', '“replace” needs the “element” whose wording it replaces.')
  }
  if (isNew || name === undefined) return null
  return refuse('not-applicable', '“name” is for a new element. Rename one with “editElement”.')
}

function secretRefusal(log: LogIndex, id: string): Refusal | null {
  if (!log.element(id)?.secret) return null
  return refuse('secret', 'The table does not know that element yet. Reveal it first.')
}

/** `what` is "a Proposal" or "an Invite". */
export function subjectObstacle(
  state: Playing,
  { player, element, isNew }: Subject,
  log: LogIndex,
  what: string,
): Refusal | null {
  const payer = findPayer(state, player, what)
  if (!payer.ok) return payer
  // An element that was struck meanwhile cannot be brought back, so its thread makes it anew.
  return !isNew && log.elementStatus(element) === 'retired' ? elementRefusal(log, element) : null
}

export function checkSubject(
  state: Playing,
  command: Omit<CommandOf<'propose'>, 'type'>,
  context: Context,
  what: string,
): Result<Subject> {
  const { player, element, id, kind, name, text = '' } = command
  const { log } = context
  const isNew = element === undefined
  const subject: Subject = {
    player,
    element: isNew ? (id ?? context.newId()) : (log.element(element)?.id ?? element),
    isNew,
    elementKind: kind ?? (isNew ? 'other' : null),
    text,
    ...(name !== undefined && { name }),
  }
  return (
    toolInTheWay(state) ??
    (isNew ? null : newElementRefusal(state, log, command)) ??
    subjectObstacle(state, subject, log, what) ??
    (isNew
      ? newElementRefusal(state, log, command)
      : (elementRefusal(log, element) ?? secretRefusal(log, element))) ??
    filingRefusal(isNew, command) ??
    ok(subject)
  )
}
