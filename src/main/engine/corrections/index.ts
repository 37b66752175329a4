/** Putting an entry right. A correction is a new step, and leaves the earlier ones as they are. */
import type { CommandOf } from '../../../shared/commands'
import { ok, type Refusal, type Result } from '../../../shared/result'
import { toolInTheWay } from '../lookup'
import { findEntry, isStruck, STRUCK } from '../past-entries'
import { rulesOf } from '../procedures'
import type { Commands, Decision, Effects } from '../rule'
import type { Context, LogIndex, PastEntry, State } from '../types'
import { amend } from './amend'
import { applyAmendment } from './revise'
import { applyStrike, strike } from './strike'

function findUnstruckEntry(log: LogIndex, id: string): Result<PastEntry> {
  const past = findEntry(log, id)
  return past.ok && isStruck(past.value) ? STRUCK : past
}

/** Nothing is corrected while the open tool needs the pools or a roll to stay as they are. */
function pinnedToolRefusal(state: State): Refusal | null {
  return state.tool && rulesOf(state.tool).mustFinishRefusal(state.tool) && toolInTheWay(state)
}

function amendEntry(state: State, command: CommandOf<'amend'>, { log }: Context): Decision {
  const past = command.entry === undefined ? ok(null) : findUnstruckEntry(log, command.entry)
  return past.ok ? (pinnedToolRefusal(state) ?? amend(state, past.value, command, log)) : past
}

function strikeEntry(state: State, command: CommandOf<'strike'>, { log }: Context): Decision {
  const past = findUnstruckEntry(log, command.entry)
  return past.ok ? (pinnedToolRefusal(state) ?? strike(state, past.value, command, log)) : past
}

export const correctionCommands = {
  amend: { decide: amendEntry, relies: 'history' },
  strike: { decide: strikeEntry, relies: 'history' },
} satisfies Commands

export const correctionEffects = {
  rollAmended: applyAmendment,
  entryStruck: applyStrike,
} satisfies Effects
