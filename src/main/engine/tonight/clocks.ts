/** Clocks: counters that the GM ticks. They never affect dice. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { currentValues } from '../conflicts'
import { omitUndefined, replaceById, replaceOrAdd } from '../immutable'
import { emit, impossible, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { NO_DELTA } from '../table/ledger'
import type { Clock, Context, GameEvent, PastEntry, State } from '../types'

export function findClock({ clocks }: State, id: string): Result<Clock> {
  const clock = clocks.find((each) => each.id === id)
  return clock ? ok(clock) : refuse('unknown-clock', `There is no clock with the id “${id}”.`)
}

/** A clock's value stays between 0 and its size. */
function moveClock(clock: Clock, delta: number): Clock {
  return { ...clock, value: Math.max(0, Math.min(clock.size ?? Infinity, clock.value + delta)) }
}

function limitRefusal({ clocks }: State): Refusal | null {
  if (clocks.filter(({ retired }) => !retired).length < LIMITS.clocks) return null
  return refuse('too-many', `There are ${LIMITS.clocks} clocks already. Retire one first.`)
}

function addClock(state: State, command: CommandOf<'addClock'>, context: Context): Decision {
  const { id = context.newId(), name, size = null, secret = false } = command
  if (findClock(state, id).ok) return refuse('id-taken', `A clock has the id “${id}” already.`)
  const clock = { id, name, size, value: 0, secret, retired: false }
  return limitRefusal(state) ?? emit({ type: 'clockSet', clock })
}

function editClock(state: State, command: CommandOf<'editClock'>): Decision {
  const { name, size, secret, retired } = command
  const found = findClock(state, command.clock)
  if (!found.ok) return found
  const changes: Partial<Clock> = omitUndefined({ name, size, secret, retired })
  if (Object.keys(changes).length === 0) {
    return refuse('no-change', 'Give “name”, “size”, “secret” or “retired”.')
  }
  const full = retired === false && found.value.retired ? limitRefusal(state) : null
  return full ?? emit({ type: 'clockSet', clock: moveClock({ ...found.value, ...changes }, 0) })
}

function tick(state: State, command: CommandOf<'tick'>, context: Context): Decision {
  const found = findClock(state, command.clock)
  if (!found.ok) return found
  const { id: clock, name, value, retired } = found.value
  if (retired) return refuse('retired', `“${name}” is retired. Bring it back first.`)
  if (command.delta === 0) return NO_DELTA
  const delta = moveClock(found.value, command.delta).value - value
  if (delta === 0)
    return refuse('no-change', `“${name}” is ${value > 0 ? 'full' : 'at 0'} already.`)
  const { text = '' } = command
  return emit({ type: 'clockTicked', entry: context.newId(), clock, delta, text })
}

/** Striking a tick moves its clock back. */
export function reverseTick({ clocks }: State, { event }: PastEntry): GameEvent[] {
  const clock = event.type === 'clockTicked' && clocks.find(({ id }) => id === event.clock)
  return clock ? [{ type: 'clockSet', clock: moveClock(clock, -event.delta) }] : []
}

export const clockCommands = {
  addClock: { decide: addClock, relies: 'nothing' },
  editClock: {
    decide: editClock,
    relies: 'nothing',
    overwrites: ({ clocks }, command) => currentValues(clocks, command.clock, command),
  },
  tick: { decide: tick, relies: 'nothing' },
} satisfies Commands

export const clockEffects = {
  clockSet: (state, { clock }) => updateState(state, { clocks: replaceOrAdd(state.clocks, clock) }),
  clockTicked(state, { clock: id, delta }) {
    const clock = state.clocks.find((each) => each.id === id) ?? impossible('no such clock')
    return updateState(state, { clocks: replaceById(state.clocks, moveClock(clock, delta)) })
  },
} satisfies Effects
