/** What a Proposal and an Invite have in common: a paying player, and an element of the World. */
import type { CommandOf } from '../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import type { Context } from './context'
import { toolInTheWay, type Playing } from './lookup'
import { findPayer } from './pools'
import type { Subject } from './state'

export function unknownElement(id: string): Refusal {
  return refuse('unknown-element', `The World has no element with the id “${id}”.`)
}

export function checkSubject(
  state: Playing,
  command: CommandOf<'propose' | 'invite'>,
  context: Context,
): Result<Subject> {
  const { player, element, id, kind } = command
  const proposing = command.type === 'propose'
  const payer =
    toolInTheWay(state) ?? findPayer(state, player, proposing ? 'a Proposal' : 'an Invite')
  if (!payer.ok) return payer
  if (element !== undefined && id !== undefined) {
    return refuse('not-applicable', '“id” names a new element, so it cannot go with “element”.')
  }
  if (element !== undefined && !context.log.hasElement(element)) return unknownElement(element)
  if (id !== undefined && context.log.hasElement(id)) {
    return refuse('id-taken', `The World already has “${id}”. Give it as “element” to add to it.`)
  }
  const isNew = element === undefined
  return ok({
    player,
    element: element ?? id ?? context.newId(),
    isNew,
    elementKind: kind ?? (isNew ? 'other' : null),
    text: (proposing ? command.text : command.question) ?? '',
  })
}
