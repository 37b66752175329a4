/** Tension, pools and marks that the GM changes by hand. Each change is logged. */
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/result'
import { counted, poolUnits } from '../../../shared/text/words'
import { findCharacter, findPlayer, sameName, toolInTheWay } from '../lookup'
import { poolOf } from '../narrative/pools'
import { emit, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { freeTension } from '../teamwork/pressure'
import { findClock } from '../tonight/clocks'
import type { Change, Context, Playing, State } from '../types'
import { applyEventChanges, NO_DELTA } from './ledger'

function tension(state: State, command: CommandOf<'tension'>, context: Context): Decision {
  const { delta, text = '' } = command
  if (delta === 0) return NO_DELTA
  const free = freeTension(state)
  if (free + delta < 0) {
    const pledged = free < state.tension ? ` (${state.tension - free} pledged to Pressure)` : ''
    const has = counted(state.tension, 'Tension Token') + pledged
    return refuse('tension-short', `The GM has ${has}, and cannot spend ${-delta}.`)
  }
  const changes: Change[] = [{ kind: 'tension', delta }]
  return emit({ type: 'tensionChanged', entry: context.newId(), text, changes })
}

/** With no player named, it adjusts the Collective Pool. */
function adjustPool(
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

/** Clears the marks that match the given character and skill. With neither, it clears all. */
function clearMarks(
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

function setTensionUses(state: State, { uses }: CommandOf<'setTensionUses'>): Decision {
  const clocks = uses.flatMap(({ clock }) => (clock ? findClock(state, clock) : []))
  return clocks.find((found) => !found.ok) ?? emit({ type: 'tensionUsesSet', uses })
}

export const adjustmentCommands = {
  setTensionUses: { decide: setTensionUses, relies: 'nothing' },
  tension: { decide: tension, relies: 'prompt' },
  adjustPool: { decide: inSession(adjustPool), relies: 'prompt' },
  clearMarks: { decide: clearMarks, relies: 'prompt' },
} satisfies Commands

export const adjustmentEffects = {
  tensionChanged: applyEventChanges,
  poolAdjusted: applyEventChanges,
  marksCleared: applyEventChanges,
  tensionUsesSet: (state, { uses }) => updateState(state, { tensionUses: uses }),
} satisfies Effects
