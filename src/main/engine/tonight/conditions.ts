/** Conditions: short notes on a character. They never affect dice. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import { refuse } from '../../../shared/result'
import { characterName, findCharacter, sameName } from '../lookup'
import { emit, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { Condition, Context, GameEvent, PastEntry, State } from '../types'

function isSame(a: Condition, b: Condition): boolean {
  return a.character === b.character && sameName(a.text, b.text)
}

function changeCondition(
  state: State,
  command: CommandOf<'addCondition' | 'clearCondition'>,
  context: Context,
): Decision {
  const { character, text } = command
  const sheet = findCharacter(state, character)
  if (!sheet.ok) return sheet
  const cleared = command.type === 'clearCondition'
  const name = characterName(state, character)
  const own = state.conditions.filter((each) => each.character === character)
  const existing = own.find((each) => isSame(each, command))
  if (existing && !cleared) return refuse('no-change', `${name} has “${text}” already.`)
  if (!existing && cleared) return refuse('no-change', `${name} has no condition “${text}”.`)
  if (!cleared && own.length >= LIMITS.conditions) {
    return refuse('too-many', `${name} has ${LIMITS.conditions} conditions already.`)
  }
  const entry = context.newId()
  return emit({ type: 'conditionChanged', entry, character, text: existing?.text ?? text, cleared })
}

function withCondition(
  { conditions }: State,
  { character, text }: Condition,
  has: boolean,
): Condition[] {
  const others = conditions.filter((each) => !isSame(each, { character, text }))
  return has ? [...others, { character, text }] : others
}

/** Striking a change of condition reverses it. */
export function reverseCondition(state: State, { event }: PastEntry): GameEvent[] {
  if (event.type !== 'conditionChanged') return []
  return [{ type: 'conditionsSet', conditions: withCondition(state, event, event.cleared) }]
}

export const conditionCommands = {
  addCondition: { decide: changeCondition, relies: 'nothing' },
  clearCondition: { decide: changeCondition, relies: 'nothing' },
} satisfies Commands

export const conditionEffects = {
  conditionChanged: (state, event) =>
    updateState(state, { conditions: withCondition(state, event, !event.cleared) }),
  conditionsSet: (state, { conditions }) => updateState(state, { conditions }),
} satisfies Effects
