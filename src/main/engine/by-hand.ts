/** Counts that the GM changes directly. Each change is logged. */
import type { CommandOf } from '../../shared/commands'
import { refuse } from '../../shared/result'
import { counted, poolUnits } from '../../shared/words'
import type { Context } from './context'
import {
  findCharacter,
  findPlayer,
  emit,
  sameName,
  toolInTheWay,
  type Decision,
  type Playing,
} from './lookup'
import { poolOf } from './pools'
import type { Change, State } from './state'

const NO_DELTA = refuse('no-change', '“delta” must be more or less than 0.')

export function tension(state: State, command: CommandOf<'tension'>, context: Context): Decision {
  const { delta, text = '' } = command
  if (delta === 0) return NO_DELTA
  if (state.tension + delta < 0) {
    const has = counted(state.tension, 'Tension Token')
    return refuse('tension-short', `The GM has ${has}, and cannot spend ${-delta}.`)
  }
  const changes: Change[] = [{ kind: 'tension', delta }]
  return emit({ type: 'tensionChanged', entry: context.newId(), text, changes })
}

/** With no player named, it adjusts the Collective Pool. */
export function adjustPool(
  state: Playing,
  { player, delta, text = '' }: CommandOf<'adjustPool'>,
  context: Context,
): Decision {
  const blocked = toolInTheWay(state)
  if (blocked) return blocked
  if (delta === 0) return NO_DELTA
  let pool = { name: 'The Collective Pool', dice: state.session.collective }
  if (player !== undefined) {
    const found = findPlayer(state, player)
    if (!found.ok) return found
    const { name } = found.value
    const dice = poolOf(state.session, player)
    if (dice === undefined) return refuse('no-pool', `${name} has not been dealt in.`)
    pool = { name, dice }
  }
  if (pool.dice + delta < 0) {
    const has = poolUnits(pool.dice, state.rules.currency)
    return refuse('pool-short', `${pool.name} has ${has}, and cannot lose ${-delta}.`)
  }
  const change: Change =
    player === undefined
      ? { kind: 'collective', delta, why: 'hand' }
      : { kind: 'personal', player, delta, why: 'hand' }
  return emit({ type: 'poolAdjusted', entry: context.newId(), text, changes: [change] })
}

/** Clears every mark that matches what is given: with nothing given, the whole table's. */
export function clearMarks(
  state: State,
  { character, skill }: CommandOf<'clearMarks'>,
  context: Context,
): Decision {
  const found = character === undefined ? null : findCharacter(state, character)
  if (found && !found.ok) return found
  const changes = state.marks
    .filter((mark) => mark.character === (character ?? mark.character))
    .filter((mark) => sameName(mark.skill, skill ?? mark.skill))
    .map(({ count, ...mark }): Change => ({ kind: 'mark', ...mark, delta: -count }))
  if (changes.length === 0) return refuse('no-marks', 'There are no such marks to clear.')
  return emit({ type: 'marksCleared', entry: context.newId(), changes })
}
