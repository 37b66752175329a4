/** A roll from another game, kept in the log so that a Deus Ex Machina can reach it. */
import type { CommandOf } from '../../shared/commands'
import type { OutsideRoll } from '../../shared/procedures/deus'
import { ok, refuse, type Result } from '../../shared/result'
import { isStruck, newEntryId, written } from './context'
import { findCharacter } from './lookup'
import { given } from './pages'
import {
  emit,
  inSession,
  unchanged,
  type CommandTable,
  type Decision,
  type EffectTable,
} from './rule'
import type { Context, EventOf, LogIndex, PastEntry, State } from './types'

/** A Deus Ex Machina reaches no further back than this. */
const RECENT_ENTRIES = 200

function outsideRoll(state: State, command: CommandOf<'outsideRoll'>, context: Context): Decision {
  const { who, character, text, target, under, dice = [], modifier = 0, from } = command
  const id = newEntryId(context, command.id)
  if (!id.ok) return id
  const roller = character === undefined ? null : findCharacter(state, character)
  if (roller && !roller.ok) return roller
  // The tens of a d100 begin at 00.
  const wrong = dice.find(({ sides, face }) => face > sides || face < (sides === 100 ? 0 : 1))
  if (wrong) return refuse('bad-face', `A d${wrong.sides} has no ${wrong.face}.`)
  if (command.value === undefined && dice.length === 0) {
    return refuse('bad-field', 'Give the roll’s “value”, or its “dice”.')
  }
  const value = command.value ?? dice.reduce((sum, { face }) => sum + face, modifier)
  const roll = given({ value, target, under, who, character, text })
  return emit({ type: 'outsideRolled', entry: id.value, roll, dice, modifier, ...given({ from }) })
}

/** What a Deus Ex Machina needs to know of a logged one. */
export function aimAt(
  state: State,
  past: PastEntry,
  event: EventOf<'outsideRolled'>,
  log: LogIndex,
): Result<OutsideRoll> {
  if (isStruck(past)) return refuse('struck', 'That roll has been struck.')
  const recent = log.lastPlayed(RECENT_ENTRIES)
  if (past.session !== state.session?.number || !recent.includes(past)) {
    return refuse('too-late', 'A Deus Ex Machina reaches only a recent roll of this session.')
  }
  const isShifted = recent.some((each) => {
    const target =
      each.event.type === 'deusSettled' &&
      each.before.tool?.kind === 'deus' &&
      each.before.tool.target
    return target && 'outside' in target && target.outside.entry === past.id && !isStruck(each)
  })
  if (isShifted) return refuse('once-per-roll', 'That roll has had its one Deus Ex Machina.')
  return ok({ ...event.roll, text: written(past, 'text', event.roll.text), entry: past.id })
}

export const outsideCommands: CommandTable<'outsideRoll'> = {
  outsideRoll: { decide: inSession(outsideRoll), relies: 'nothing' },
}

export const outsideEffects: EffectTable<'outsideRolled'> = { outsideRolled: unchanged }
