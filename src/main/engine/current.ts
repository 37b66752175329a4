/** Commands that address whatever is open: the tool, else a roll, else the challenge. */
import type { CommandOf } from '../../shared/commands'
import { refuse, type Refusal } from '../../shared/result'
import type { Context } from './context'
import { acceptDeus, overruleDeus } from './deus'
import { acceptInvite } from './invite'
import { findCurrent, emit, isTool, TOOL_NAMES, type Decision, type Playing } from './lookup'
import { acceptProposal } from './proposal'
import type { Tool } from './state'
import { acceptRoll, NO_CONSEQUENCE, overruleRoll } from './verdict'

function beyondOverruling({ kind }: Tool): Refusal {
  return refuse('not-applicable', `The ${TOOL_NAMES[kind]}’s “outcome” cannot be overruled.`)
}

export function overrule(state: Playing, command: CommandOf<'overrule'>): Decision {
  const found = findCurrent(state, command.character)
  if (!found.ok) return found
  const thing = found.value
  if (!command.outcome && !command.consequence) {
    return refuse('no-change', 'Say what the “outcome” or the “consequence” is.')
  }
  if (!isTool(thing)) return overruleRoll(state, thing, command)
  if (command.consequence) return NO_CONSEQUENCE
  return thing.kind === 'deus' ? overruleDeus(state, thing, command) : beyondOverruling(thing)
}

export function accept(state: Playing, command: CommandOf<'accept'>, context: Context): Decision {
  const found = findCurrent(state, command.character)
  if (!found.ok) return found
  const thing = found.value
  if (!isTool(thing)) return acceptRoll(state, thing, command, context)

  if (command.consequence) return NO_CONSEQUENCE
  if (thing.kind === 'deus') return acceptDeus(state, thing, command, context)
  if (command.outcome) return beyondOverruling(thing)
  return thing.kind === 'proposal'
    ? acceptProposal(state, thing, command, context)
    : acceptInvite(state, thing, command, context)
}

export function cancel(
  state: Playing,
  { character }: CommandOf<'cancel'>,
  context: Context,
): Decision {
  if (character === undefined && !state.tool && state.rolls.length === 0) {
    if (!state.challenge) return refuse('nothing-open', 'There is nothing to cancel.')
    const entry = state.challenge.contributions.length > 0 ? context.newId() : null
    return emit({ type: 'challengeCancelled', entry })
  }
  const found = findCurrent(state, character)
  if (!found.ok) return found
  const thing = found.value
  if (isTool(thing)) return emit({ type: 'toolCancelled', tool: thing.kind })
  return emit({ type: 'rollCancelled', character: thing.character })
}

export function describe(
  state: Playing,
  { character, text, kind }: CommandOf<'describe'>,
): Decision {
  const found = findCurrent(state, character)
  if (!found.ok) return found
  const thing = found.value
  if (isTool(thing) && thing.kind === 'deus') {
    return refuse('not-applicable', 'A Deus Ex Machina is narrated when it is accepted.')
  }
  if (!isTool(thing) && kind) return refuse('not-applicable', 'A roll has no “kind”.')
  const whose = isTool(thing) ? null : thing.character
  const described = { ...(text !== undefined && { text }), ...(kind && { elementKind: kind }) }
  return emit({ type: 'described', character: whose, ...described })
}
