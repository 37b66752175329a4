/** Deus Ex Machina: spending the Collective Pool to shift another roll. */
import type { CommandOf } from '../../shared/commands'
import { DEUS_OUTCOMES, LADDER, type DeusOutcome, type Rung } from '../../shared/game'
import { ok, refuse, type Result } from '../../shared/result'
import { poolUnits } from '../../shared/words'
import type { Context } from './context'
import {
  characterName,
  findRoll,
  emit,
  rollOf,
  toolInTheWay,
  type Decision,
  type Playing,
} from './lookup'
import { chanceOfTotal } from './odds'
import { findHolder, withRefills } from './pools'
import { readRoll } from './reading'
import { facesIn, missing, stillWaiting } from './slots'
import type { Change, Deus, OutsideRoll, State } from './state'
import type { Overruling } from './verdict'

type Aim = Pick<Deus, 'target' | 'subtract'>

export interface DeusEffect {
  shift: number
  values: [number, number]
  rungs: [Rung, Rung] | null
  read: DeusOutcome | null
}

export function deusTarget(
  state: State,
  { character, outside }: Pick<CommandOf<'deus'>, 'character' | 'outside'>,
): Result<Deus['target']> {
  if (outside && character !== undefined) {
    return refuse('not-applicable', 'Give “character” or “outside”: it shifts only one roll.')
  }
  if (outside) return toolInTheWay(state) ?? ok({ outside })
  const roll = findRoll(state, character)
  if (!roll.ok) return roll
  const name = characterName(state, roll.value.character)
  if (missing(roll.value.slots)) {
    return refuse('faces-missing', `Enter all of ${name}’s faces before a Deus Ex Machina.`)
  }
  if (roll.value.deus) {
    return refuse('once-per-roll', `${name}’s roll has had its one Deus Ex Machina.`)
  }
  return ok({ character: roll.value.character })
}

export function deus(state: Playing, command: CommandOf<'deus'>): Decision {
  const { player, dice: count, subtract = false } = command
  const target = deusTarget(state, command)
  if (!target.ok) return target
  const holder = findHolder(state, player)
  if (!holder.ok) return holder
  const { collective } = state.session
  const { currency } = state.rules
  if (count > collective) {
    const has = collective === 0 ? 'is empty' : `has only ${poolUnits(collective, currency)}`
    return refuse('collective-short', `The Collective Pool ${has}. Proposals fill it.`)
  }
  const dice = currency === 'tokens' ? 0 : count
  return emit({ type: 'deusOpened', player, count, subtract, target: target.value, dice })
}

function outsideEffect({ value, target, under }: OutsideRoll, shift: number): DeusEffect {
  const values: [number, number] = [value, value + shift]
  if (target === undefined) return { shift, values, rungs: null, read: null }
  const [before, after] = values.map((each) => (under ? each <= target : each >= target))
  return { shift, values, rungs: null, read: before === after ? 'fire' : 'intervention' }
}

function effectOf(state: State, { target, subtract }: Aim, total: number): DeusEffect {
  const shift = subtract ? -total : total
  if ('outside' in target) return outsideEffect(target.outside, shift)
  const roll = rollOf(state, target.character)
  if (!roll) throw new Error('A Deus Ex Machina is open on a roll that is not.')
  const before = readRoll(roll, state.rules.pressure, 0)
  const after = readRoll(roll, state.rules.pressure, shift)
  const climbed = LADDER.indexOf(before.outcome) - LADDER.indexOf(after.outcome)
  return {
    shift,
    values: [before.value, after.value],
    rungs: [before.outcome, after.outcome],
    read: climbed * shift > 0 ? 'intervention' : 'fire',
  }
}

/** What it does, once its faces are all in. */
export function deusEffect(state: State, open: Deus): DeusEffect {
  const { currency, tokenValue } = state.rules
  const rolled = facesIn(open.slots.d6).reduce((sum, face) => sum + face, 0)
  return effectOf(state, open, currency === 'tokens' ? open.count * tokenValue : rolled)
}

/** The chance of an intervention; null where only the GM can tell. */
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

export function deusCost(state: Playing, { player, count }: Deus): Change[] {
  const payment: Change[] = [
    { kind: 'collective', delta: -count, why: 'paid' },
    { kind: 'removed', delta: count },
  ]
  return withRefills(state, payment, player)
}

/** Once its faces are all in: the GM's ruling if it holds, or else what the dice say, if anything. */
export function deusOutcome(state: State, open: Deus): DeusOutcome | null {
  const { shift, read } = deusEffect(state, open)
  return open.ruling?.shift === shift ? open.ruling.outcome : read
}

function ruled(state: State, open: Deus, asked: Overruling): Result<DeusOutcome> {
  const waiting = stillWaiting(open.slots)
  if (waiting) return waiting
  const wanted = asked.outcome ?? deusOutcome(state, open)
  const outcome = DEUS_OUTCOMES.find((each) => each === wanted)
  if (outcome) return ok(outcome)
  return wanted
    ? refuse('not-applicable', 'A Deus Ex Machina ends in “intervention” or “fire”.')
    : refuse(
        'outcome-needed',
        'That roll has no target, so say which it was: intervention or fire.',
      )
}

export function overruleDeus(state: State, open: Deus, asked: Overruling): Decision {
  const outcome = ruled(state, open, asked)
  if (!outcome.ok) return outcome
  const { shift } = deusEffect(state, open)
  return emit({ type: 'deusRuled', ruling: { shift, outcome: outcome.value } })
}

export function acceptDeus(
  state: Playing,
  open: Deus,
  command: CommandOf<'accept'>,
  context: Context,
): Decision {
  const outcome = ruled(state, open, command)
  if (!outcome.ok) return outcome
  return emit({
    type: 'deusSettled',
    entry: context.newId(),
    ...deusEffect(state, open),
    outcome: outcome.value,
    narration: command.text ?? '',
    changes: deusCost(state, open),
  })
}
