/** What a Proposal and an Invite have in common: a paying player, and an element of the World. */
import type { CommandOf } from '../../../shared/commands'
import type { ElementKind } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import type { Context, LogIndex } from '../context'
import { toolInTheWay } from '../lookup'
import { findPayer } from '../pools'
import type { Playing, Tool } from '../state'

export interface Subject {
  player: string
  element: string
  isNew: boolean
  /** Null leaves an existing element's kind as it is. */
  elementKind: ElementKind | null
  /** The Proposal, or the Invite's question. */
  text: string
}

export function hasSubject(tool: Tool | null): tool is Tool & Subject {
  return tool !== null && 'element' in tool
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
  { player, element, id, kind, text = '' }: Omit<CommandOf<'propose'>, 'type'>,
  context: Context,
  what: string,
): Result<Subject> {
  const isNew = element === undefined
  const subject = {
    player,
    element: element ?? id ?? context.newId(),
    isNew,
    elementKind: kind ?? (isNew ? 'other' : null),
    text,
  }
  const blocked = toolInTheWay(state)
  if (blocked) return blocked
  if (!isNew && id !== undefined) {
    return refuse('not-applicable', '“id” names a new element, so it cannot go with “element”.')
  }
  const obstacle =
    subjectObstacle(state, subject, context.log, what) ??
    (isNew ? null : elementRefusal(context.log, subject.element))
  if (obstacle || id === undefined) return obstacle ?? ok(subject)
  if (context.log.elementStatus(id)) {
    return refuse('id-taken', `The World already has “${id}”. Give it as “element” to add to it.`)
  }
  if (state.threads.some(({ open: { tool } }) => hasSubject(tool) && tool.element === id)) {
    return refuse('id-taken', `A thread is about to give the World “${id}”.`)
  }
  return ok(subject)
}
