/**
 * Putting an entry right. A correction is a new step, which adjusts today's counts by the
 * difference.
 */
import type { CommandOf } from '../../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { toolInTheWay } from '../lookup'
import { findEntry, isStruck } from '../past-entries'
import { rulesOf } from '../procedures'
import { emit, type Commands, type Decision, type Effects } from '../rule'
import { isPlaying } from '../state'
import type { Context, LogIndex, PastEntry, State } from '../types'
import { amend } from './amend'
import { applyAmendment } from './revise'
import { applyStrike, strike } from './strike'

function findUnstruckEntry(log: LogIndex, id: string): Result<PastEntry> {
  const past = findEntry(log, id)
  return past.ok && isStruck(past.value) ? refuse('struck', 'That entry has been struck.') : past
}

/**
 * No correction is allowed while the open tool depends on the pools or a roll staying as they are.
 */
function pinnedToolRefusal(state: State): Refusal | null {
  return state.tool && rulesOf(state.tool).mustFinishRefusal(state.tool) && toolInTheWay(state)
}

/** Refuses if the open tool could no longer be paid for in this state. */
function unpaidToolRefusal(state: State, log: LogIndex): Refusal | null {
  const { tool } = state
  if (!tool || !isPlaying(state)) return null
  const rules = rulesOf(tool)
  const unpaid = rules.obstacle?.(state, tool, log) ?? rules.dropUnpaid?.(state, tool)[0]
  return unpaid ? toolInTheWay(state) : null
}

function amendEntry(state: State, command: CommandOf<'amend'>, { log }: Context): Decision {
  const past = command.entry === undefined ? ok(null) : findUnstruckEntry(log, command.entry)
  return past.ok ? (pinnedToolRefusal(state) ?? amend(state, past.value, command, log)) : past
}

function strikeEntry(state: State, command: CommandOf<'strike'>, { log }: Context): Decision {
  const { entry, text = '', books = true } = command
  const past = findUnstruckEntry(log, entry)
  if (!past.ok) return past
  const struck = pinnedToolRefusal(state) ?? strike(state, past.value, { text, books }, log)
  if (!struck.ok) return struck
  const { events, after } = struck.value
  return (after.session === state.session ? null : unpaidToolRefusal(after, log)) ?? emit(...events)
}

export const correctionCommands = {
  amend: { decide: amendEntry, relies: 'history' },
  strike: { decide: strikeEntry, relies: 'history' },
} satisfies Commands

export const correctionEffects = {
  rollAmended: applyAmendment,
  entryStruck: applyStrike,
} satisfies Effects
