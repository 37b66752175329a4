/** Commands that apply to whatever is open: the tool, or else a roll, or else the challenge. */
import type { CommandOf } from '../../../shared/commands'
import { PROCEDURE_NAMES } from '../../../shared/procedures'
import { refuse, type Refusal } from '../../../shared/result'
import { omitUndefined } from '../immutable'
import { findCurrent, findRoll, isTool, plays, toolInTheWay } from '../lookup'
import { existingSubject, hasSubject, newPageFieldsRefusal, wordingKey } from '../narrative/subject'
import { openTool } from '../narrative/tool'
import { newEntryId } from '../past-entries'
import { rulesOf } from '../procedures'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { withRoll } from '../teamwork/open-rolls'
import { acceptRoll, NO_CONSEQUENCE, overruleRoll } from '../teamwork/verdict'
import type { Challenge, Context, EventOf, GameEvent, Playing, State, Tool } from '../types'

type Description = Omit<EventOf<'described'>, 'type' | 'character'>

function noOverrulingRefusal({ kind }: Tool): Refusal {
  return refuse('not-applicable', `The ${PROCEDURE_NAMES[kind]}’s “outcome” cannot be overruled.`)
}

function overrule(state: Playing, command: CommandOf<'overrule'>): Decision {
  const found = findCurrent(state, command.character)
  if (!found.ok) return found
  const current = found.value
  if (!command.outcome && !command.consequence) {
    return refuse('no-change', 'Say what the “outcome” or the “consequence” is.')
  }
  if (!isTool(current)) return overruleRoll(state, current, command)
  if (command.consequence) return NO_CONSEQUENCE
  return rulesOf(current).overrule?.(state, current, command) ?? noOverrulingRefusal(current)
}

function accept(state: Playing, command: CommandOf<'accept'>, context: Context): Decision {
  const found = findCurrent(state, command.character)
  if (!found.ok) return found
  const current = found.value
  if (!isTool(current)) return acceptRoll(state, current, command, context)

  const { outcome, consequence, text = '' } = command
  const rules = rulesOf(current)
  if (consequence) return NO_CONSEQUENCE
  if (outcome && !rules.overrule) return noOverrulingRefusal(current)
  const entry = newEntryId(context, command.id)
  if (!entry.ok) return entry
  return rules.accept(state, current, { entry: entry.value, outcome, text }, context)
}

function callOff(challenge: Challenge, context: Context): Decision {
  const entry = challenge.contributions.length > 0 ? context.newId() : null
  return emit({ type: 'challengeCancelled', entry })
}

function cancel(
  state: Playing,
  { character, all }: CommandOf<'cancel'>,
  context: Context,
): Decision {
  const { tool, challenge, rolls } = state
  if (all && challenge) return toolInTheWay(state) ?? callOff(challenge, context)
  if (character === undefined && !tool && rolls.length === 0) {
    if (challenge) return callOff(challenge, context)
    return refuse('nothing-open', 'There is nothing to cancel.')
  }
  const found = findCurrent(state, character)
  if (!found.ok) return found
  const current = found.value
  if (isTool(current)) return emit({ type: 'toolCancelled', tool: current.kind })
  return emit({ type: 'rollCancelled', character: current.character })
}

/** A change to a tool's wording, with whatever follows from it. */
function reword(tool: Tool, event: GameEvent): Decision {
  const following = rulesOf(tool).onReworded?.(tool) ?? emit()
  return following.ok ? emit(event, ...following.value) : following
}

function describe(state: Playing, command: CommandOf<'describe'>): Decision {
  const { character, text, kind, name, replace } = command
  const found = findCurrent(state, character)
  if (!found.ok) return found
  const current = found.value
  const described: Description = omitUndefined({ text, elementKind: kind, name, replace })
  if (!isTool(current)) {
    if ((kind ?? name ?? replace) !== undefined) {
      return refuse('not-applicable', 'A roll has no “kind”, “name” or “replace”.')
    }
    return emit({ type: 'described', character: current.character, ...described })
  }
  if (!hasSubject(current)) {
    const what = PROCEDURE_NAMES[current.kind]
    return refuse('not-applicable', `A ${what} is narrated when it is accepted.`)
  }
  const refusal = newPageFieldsRefusal(current.isNew, command)
  if (refusal) return refusal
  const event: GameEvent = { type: 'described', character: null, ...described }
  const isReworded = wordingKey({ ...current, ...described }) !== wordingKey(current)
  return isReworded ? reword(current, event) : emit(event)
}

/** Points a Proposal or an Invite that was opened for a new page at an existing one. */
function refile(state: Playing, command: CommandOf<'refile'>, context: Context): Decision {
  const { tool } = state
  if (!hasSubject(tool)) return refuse('nothing-open', 'No Proposal or Invite is open.')
  if (!tool.isNew) return refuse('not-applicable', 'That is about a page already.')
  const about = existingSubject(state, command, context)
  return about.ok ? reword(tool, { type: 'toolRefiled', ...about.value }) : about
}

function describedText(state: State, { character, text }: CommandOf<'describe'>): string | null {
  const found = findCurrent(state, character)
  return text !== undefined && found.ok && 'text' in found.value ? found.value.text : null
}

export const currentCommands = {
  overrule: { decide: inSession(overrule), relies: 'activity' },
  accept: { decide: inSession(accept), relies: 'activity' },
  cancel: { decide: inSession(cancel), relies: ({ all }) => (all ? 'history' : 'activity') },
  refile: { decide: inSession(refile), relies: 'stage' },
  describe: {
    decide: inSession(describe),
    relies: 'stage',
    overwrites: describedText,
    // Only a roll, since rewording a Proposal would change what others have voted on.
    seat(state, { character }, player) {
      const roll = findRoll(state, character)
      return roll.ok && plays(state, player, roll.value.character)
    },
  },
} satisfies Commands

export const currentEffects = {
  toolCancelled(state, { tool }) {
    openTool(state, tool)
    return updateState(state, { tool: null })
  },
  toolRefiled(state, { element: pageId, character, name }) {
    if (!hasSubject(state.tool)) return impossible('there is nothing to refile')
    const about = { element: pageId, character, name, isNew: false, elementKind: null }
    return updateState(state, { tool: omitUndefined({ ...state.tool, ...about }) })
  },
  described(state, { character, text, elementKind, name, replace }) {
    if (character !== null) {
      return withRoll(state, character, (roll) => ({ text: text ?? roll.text }))
    }
    const { tool } = state
    if (!hasSubject(tool)) return impossible('there is nothing to describe')
    const described: Description = omitUndefined({ text, elementKind, name, replace })
    return updateState(state, { tool: { ...tool, ...described } })
  },
} satisfies Effects
