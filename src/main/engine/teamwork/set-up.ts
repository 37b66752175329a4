/** Setting Up: what a set-up roll leaves behind, and which rolls that can join. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS, type Consequence, type Rung } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { hiddenSetUpRefusal } from '../hidden-rolls/hide'
import { characterName, findCharacter, unlessRetired } from '../lookup'
import { emit, type Commands, type Decision, type Effects } from '../rule'
import { applyEventChanges } from '../table/ledger'
import type { Change, Context, Open, Roll, SetUp, State } from '../types'

export const DEFAULT_CONSEQUENCES: Record<Rung, Consequence> = {
  critical: 'none',
  clean: 'none',
  mixed: 'tension',
  grim: 'pressure',
  disastrous: 'none',
}

export function tooManySetUps({ setUps }: State): Refusal | null {
  if (setUps.length < LIMITS.setUps) return null
  return refuse('too-many', `A table holds ${LIMITS.setUps} set-ups at most. Use or discard one.`)
}

export function setUpRefusal(state: State, command: CommandOf<'setUp'>): Refusal | null {
  const found = unlessRetired(findCharacter(state, command.beneficiary))
  if (!found.ok) return found
  if (command.beneficiary !== command.character) return tooManySetUps(state)
  return refuse('own-set-up', `${found.value.name} can only set up another character.`)
}

/** The dice that a set-up roll leaves held, if any. `id` is the id of the roll's entry. */
export function heldDice(
  { character, beneficiary, text, hidden }: Roll,
  outcome: Rung,
  consequence: Consequence | null,
  id: string,
): SetUp | null {
  const d8 = outcome === 'grim' || outcome === 'disastrous' ? 0 : 1
  const d6 = consequence === 'pressure' ? 1 : 0
  if (!beneficiary || d8 + d6 === 0) return null
  return { id, character, beneficiary, text, d8, d6, ...(hidden && { hidden }) }
}

function hasJoined({ rolls }: Open, setUp: string): boolean {
  return rolls.some((roll) => roll.setUps.includes(setUp))
}

/** Whether the set-up is part of a roll that has been set aside. */
export function isReserved({ threads }: State, setUp: string): boolean {
  return threads.some(({ open }) => hasJoined(open, setUp))
}

export function reservedRefusal(state: State, setUp: string): Refusal | null {
  if (!isReserved(state, setUp)) return null
  return refuse(
    'set-up-pledged',
    'That set-up has joined a roll that is set aside. Resume it first.',
  )
}

/** The ids of the set-ups that join a roll. A hidden set-up joins only a hidden roll. */
export function chosenSetUps(
  state: State,
  character: string,
  request: Pick<CommandOf<'roll'>, 'hold' | 'setUps' | 'hidden'>,
): Result<string[]> {
  if (request.hold && request.setUps) {
    return refuse('not-applicable', 'Give “hold” or “setUps”, not both.')
  }
  const held = state.setUps.filter((each) => each.beneficiary === character)
  for (const id of request.setUps ?? []) {
    const name = characterName(state, character)
    const refusal = held.some((each) => each.id === id)
      ? reservedRefusal(state, id)
      : refuse('unknown-set-up', `${name} holds no set-up with the id “${id}”.`)
    if (refusal) return refusal
  }
  const isWanted = ({ id, hidden }: SetUp): boolean =>
    request.setUps?.includes(id) ?? (!isReserved(state, id) && (!hidden || request.hidden === true))
  const chosen = request.hold ? [] : held.filter(isWanted)
  const unshown = !request.hidden && chosen.find(({ hidden }) => hidden)
  return unshown ? hiddenSetUpRefusal(state, unshown) : ok(chosen.map(({ id }) => id))
}

function discardSetUp(
  state: State,
  command: CommandOf<'discardSetUp'>,
  context: Context,
): Decision {
  const setUp = state.setUps.find(({ id }) => id === command.setUp)
  if (!setUp) {
    return refuse('unknown-set-up', `Nobody holds a set-up with the id “${command.setUp}”.`)
  }
  if (hasJoined(state, setUp.id)) {
    return refuse('set-up-pledged', 'That set-up is part of the open roll. Hold it back first.')
  }
  const changes: Change[] = [{ kind: 'setUpGone', setUp }]
  return (
    reservedRefusal(state, setUp.id) ??
    emit({ type: 'setUpDiscarded', entry: context.newId(), changes })
  )
}

export const setUpCommands = {
  discardSetUp: { decide: discardSetUp, relies: 'prompt' },
} satisfies Commands

export const setUpEffects = { setUpDiscarded: applyEventChanges } satisfies Effects
