/** Setting Up: what a set-up roll leaves behind. */
import type { CommandOf } from '../../shared/commands'
import type { Consequence, Rung } from '../../shared/game'
import { refuse } from '../../shared/result'
import type { Context } from './context'
import { emit, type Decision } from './lookup'
import type { Change, Roll, State } from './state'

export const DEFAULT_CONSEQUENCES: Record<Rung, Consequence> = {
  critical: 'none',
  clean: 'none',
  mixed: 'tension',
  grim: 'pressure',
  disastrous: 'none',
}

/** Nothing, unless the roll is a set-up. */
export function setUpYield(
  { character, beneficiary, text }: Roll,
  outcome: Rung,
  consequence: Consequence,
  id: string,
): Change[] {
  if (!beneficiary) return []
  const d8 = outcome === 'grim' || outcome === 'disastrous' ? 0 : 1
  const d6 = consequence === 'pressure' ? 1 : 0
  const changes: Change[] = []
  if (d8 + d6 > 0) {
    changes.push({ kind: 'setUpHeld', setUp: { id, character, beneficiary, text, d8, d6 } })
  }
  if (consequence === 'tension') changes.push({ kind: 'tension', delta: 1 })
  return changes
}

export function discardSetUp(
  state: State,
  command: CommandOf<'discardSetUp'>,
  context: Context,
): Decision {
  const setUp = state.setUps.find(({ id }) => id === command.setUp)
  if (!setUp)
    return refuse('unknown-set-up', `Nobody holds a set-up with the id “${command.setUp}”.`)
  if (state.rolls.some((roll) => roll.setUps.includes(setUp.id))) {
    return refuse('set-up-pledged', 'That set-up is part of the open roll. Hold it back first.')
  }
  const changes: Change[] = [{ kind: 'setUpGone', setUp }]
  return emit({ type: 'setUpDiscarded', entry: context.newId(), changes })
}
