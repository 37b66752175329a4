/** Deus Ex Machina: spending the Collective Pool to shift another roll. */
import type { CommandOf } from '../../../shared/commands'
import { DEUS_OUTCOMES, type DeusOutcome } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { poolUnits } from '../../../shared/text/words'
import { withShift } from '../corrections/accepted'
import { amendDeus } from '../corrections/deus'
import { reviseRoll } from '../corrections/revise'
import { chanceOfTotal } from '../dice/odds'
import { emptySlots, facesIn, missingDice, missingFacesRefusal } from '../dice/slots'
import { emit, inSession, type Commands, type Decision, type Effects } from '../rule'
import { withRoll } from '../teamwork/open-rolls'
import type {
  Change,
  Context,
  Deus,
  DeusEffect,
  LogIndex,
  Overruling,
  Playing,
  State,
} from '../types'
import { effectOn, findTarget, targetThrow } from './deus-target'
import { findHolder, withRefills } from './pools'
import {
  openTool,
  toolOpened,
  toolSettled,
  withTool,
  type AcceptRequest,
  type ToolRules,
} from './tool'

export function collectiveShortRefusal({ session, rules }: Playing, count: number): Refusal | null {
  const { collective } = session
  if (count <= collective) return null
  const has = collective === 0 ? 'is empty' : `has only ${poolUnits(collective, rules.currency)}`
  return refuse('collective-short', `The Collective Pool ${has}. Proposals fill it.`)
}

function deus(state: Playing, command: CommandOf<'deus'>, context: Context): Decision {
  const { player, dice: count, subtract = false } = command
  const aimed = findTarget(state, command, context.log)
  if (!aimed.ok) return aimed
  const holder = findHolder(state, player)
  if (!holder.ok) return holder
  const dice = state.rules.currency === 'tokens' ? 0 : count
  const opened = { id: context.newId(), player, count, subtract, target: aimed.value, dice }
  return collectiveShortRefusal(state, count) ?? emit({ type: 'deusOpened', ...opened })
}

type Aim = Pick<Deus, 'target' | 'subtract'>

function effectOf(state: State, { target, subtract }: Aim, total: number): DeusEffect {
  return effectOn(state, target, subtract ? -total : total)
}

/** The effect on the target roll. All faces must be in. */
export function deusEffect(state: State, open: Deus): DeusEffect {
  const { currency, tokenValue } = state.rules
  const rolled = facesIn(open.slots.d6).reduce((sum, face) => sum + face, 0)
  return effectOf(state, open, currency === 'tokens' ? open.count * tokenValue : rolled)
}

/** The chance of an Intervention, or null if only the GM can judge the outcome. */
export function deusChance(state: State, aim: Aim, count: number): number | null {
  const { currency, tokenValue } = state.rules
  const best = count * (currency === 'tokens' ? tokenValue : 6)
  const { read } = effectOf(state, aim, best)
  if (read !== 'intervention') return read && 0
  if (currency === 'tokens') return 1
  // A larger total never does less, so the smallest that is enough decides the odds.
  let needed = 1
  while (effectOf(state, aim, needed).read !== 'intervention') needed++
  return chanceOfTotal(count, needed)
}

/** Spends dice from the Collective Pool for the session. A negative count returns them. */
function spendCollective(count: number): Change[] {
  if (count === 0) return []
  return [
    { kind: 'collective', delta: -count, why: 'paid' },
    { kind: 'removed', delta: count },
  ]
}

function cost(state: Playing, { player, count }: Deus): Change[] {
  return withRefills(state, spendCollective(count), player)
}

/** The GM's ruling if it still holds, or else the outcome from the dice. All faces must be in. */
function outcomeOf(state: State, open: Deus): DeusOutcome | null {
  const { shift, read } = deusEffect(state, open)
  return open.ruling?.shift === shift ? open.ruling.outcome : read
}

function resolveOutcome(state: State, open: Deus, request: Overruling): Result<DeusOutcome> {
  const waiting = missingFacesRefusal(open.slots)
  if (waiting) return waiting
  const wanted = request.outcome ?? outcomeOf(state, open)
  const outcome = DEUS_OUTCOMES.find((each) => each === wanted)
  if (outcome) return ok(outcome)
  return wanted
    ? refuse('not-applicable', 'A Deus Ex Machina ends in “intervention” or “fire”.')
    : refuse(
        'outcome-needed',
        'That roll has no target, so say which it was: intervention or fire.',
      )
}

/** The events that amend the target, if it is a roll that was already accepted. */
export function lateAmendment(state: State, open: Deus, entry: string, log: LogIndex): Decision {
  if (!('accepted' in open.target)) return emit()
  const shifted = { player: open.player, shift: deusEffect(state, open).shift, entry }
  return reviseRoll(state, log, open.target.accepted, { cause: 'deus', deus: shifted })
}

function accept(state: Playing, open: Deus, request: AcceptRequest, context: Context): Decision {
  const outcome = resolveOutcome(state, open, request)
  if (!outcome.ok) return outcome
  const { entry } = request
  const narration = request.text || (open.narration ?? '')
  const amendment = lateAmendment(state, open, entry, context.log)
  if (!amendment.ok) return amendment
  const settled = { entry, ...deusEffect(state, open), outcome: outcome.value, narration }
  return emit({ type: 'deusSettled', ...settled, changes: cost(state, open) }, ...amendment.value)
}

export const deusRules: ToolRules<Deus> = {
  settledBy: 'deusSettled',
  noDice: refuse('no-dice', 'With tokens, a Deus Ex Machina rolls no dice.'),
  stage: ({ slots }) => (missingDice(slots) ? 'waiting' : 'review'),
  review(state, open) {
    const waiting = missingDice(open.slots)
    const intervention = waiting && deusChance(state, open, open.count)
    return {
      waiting,
      odds: intervention === null ? null : { intervention, fire: 1 - intervention },
      outcome: waiting ? null : outcomeOf(state, open),
      cost: cost(state, open),
    }
  },
  accept,
  overrule(state, open, request) {
    const outcome = resolveOutcome(state, open, request)
    if (!outcome.ok) return outcome
    const { shift } = deusEffect(state, open)
    return emit({ type: 'deusRuled', ruling: { shift, outcome: outcome.value } })
  },

  players: ({ player }) => [player],
  reassign: (_state, _open, { from, to }) => emit({ type: 'toolReassigned', from, to }),
  applyReassignment: (open, { to }) => ({ ...open, player: to }),
  amend: amendDeus,
  mustFinishRefusal: () =>
    refuse('not-applicable', 'A Deus Ex Machina cannot wait. Finish or cancel it.'),
  refund: ({ session }, { count }) => spendCollective(-Math.min(count, session.removed)),
}

export const deusCommands = {
  deus: { decide: inSession(deus), relies: 'prompt' },
} satisfies Commands

export const deusEffects = {
  deusOpened(state, { id, player, count, subtract, target, dice }) {
    // This throws if the roll is not there.
    targetThrow(state, target)
    const slots = emptySlots({ d8: 0, d6: dice })
    const tool = { id, player, count, subtract, target, slots, ruling: null }
    return toolOpened(state, { kind: 'deus', ...tool })
  },
  deusRuled: (state, { ruling }) => withTool(state, 'deus', () => ({ ruling })),
  // A roll that is still open takes the new shift.
  deusAmended: (state, { of, shift }) => withShift(state, of, (old) => ({ ...old, shift })),
  deusSettled(state, event) {
    const { player, target } = openTool(state, 'deus')
    const settled = toolSettled(state, 'deus', event)
    if (!('character' in target)) return settled
    const shifted = { player, shift: event.shift, entry: event.entry }
    return withRoll(settled, target.character, () => ({ deus: shifted }))
  },
} satisfies Effects
