/** Which rolls a Deus Ex Machina can target, and what its total does to them. */
import type { CommandOf } from '../../../shared/commands'
import { LADDER } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { acceptedAt, rollsIn } from '../corrections/accepted'
import { hasBegun, missingDice } from '../dice/slots'
import { isHiddenRoll } from '../hidden-rolls/visibility'
import { characterName, findCharacter, findRoll, rollOf, toolInTheWay } from '../lookup'
import { findEntry, isStruck } from '../past-entries'
import { impossible } from '../rule'
import { readFaces, throwOf } from '../teamwork/outcome'
import { isReserved } from '../teamwork/set-up'
import type {
  DeusEffect,
  DeusTarget,
  LogIndex,
  PastEntry,
  Roll,
  RollPlace,
  State,
  Throw,
} from '../types'
import { toDeusTarget } from './outside-roll'

type Aim = Pick<CommandOf<'deus'>, 'character' | 'outside' | 'entry' | 'late'>

const HIDDEN = refuse(
  'secret',
  'That roll is hidden, and a Deus Ex Machina is played before the table. Show the roll first.',
)

const LEADER_ROLLED = refuse(
  'too-late',
  'The leader has rolled, so only that roll can still be shifted.',
)

export function targetCharacter(target: DeusTarget): string | null {
  if ('outside' in target) return null
  return 'accepted' in target ? target.accepted.character : target.character
}

function secondDeusRefusal(state: State, roll: Roll): Refusal | null {
  const name = characterName(state, roll.character)
  return roll.deus && refuse('once-per-roll', `${name}’s roll has had its one Deus Ex Machina.`)
}

function entryPlace(state: State, past: PastEntry, log: LogIndex, who?: string): Result<RollPlace> {
  if (past.event.type !== 'rollSettled') {
    return refuse('not-applicable', 'That entry is not an accepted d8 roll.')
  }
  if (isStruck(past)) return refuse('struck', 'That roll has been struck.')
  if (past !== log.latestRoll() || past.session !== state.session?.number) {
    return refuse('too-late', 'A Deus Ex Machina reaches only this session’s latest roll.')
  }
  const { character } = past.event
  if ((who ?? character) === character) {
    const inUse = state.rolls.some((roll) => roll.setUps.includes(past.id) && hasBegun(roll.slots))
    if (!inUse && !isReserved(state, past.id)) return ok({ of: past.id, character })
    return refuse('too-late', 'The dice of that set-up are in another roll already.')
  }
  return rollsIn(past).some(({ roll }) => roll.character === who)
    ? LEADER_ROLLED
    : refuse('no-roll', 'That entry has no roll of that character’s.')
}

function contributionPlace(state: State, character?: string): Result<RollPlace> {
  if (character === undefined) {
    return refuse('not-applicable', '“late” needs the “character” whose contribution it shifts.')
  }
  const lead = state.challenge && rollOf(state, state.challenge.leader)
  return lead && hasBegun(lead.slots) ? LEADER_ROLLED : ok({ of: null, character })
}

function acceptedTarget(state: State, aim: Aim, log: LogIndex): Result<DeusTarget> {
  const past = aim.entry === undefined ? null : findEntry(log, aim.entry)
  if (past && !past.ok) return past
  if (isHiddenRoll(past?.value)) return HIDDEN
  if (past?.value.event.type === 'outsideRolled') {
    const outside = toDeusTarget(state, past.value, past.value.event, log)
    return outside.ok ? ok({ outside: outside.value }) : outside
  }
  const place = past
    ? entryPlace(state, past.value, log, aim.character)
    : contributionPlace(state, aim.character)
  if (!place.ok) return place
  const accepted = acceptedAt(state, log, place.value)
  if (!accepted.ok) return accepted
  const { roll, pressure } = accepted.value
  return (
    secondDeusRefusal(state, roll) ??
    ok({ accepted: { ...place.value, ...throwOf(roll, pressure) } })
  )
}

export function findTarget(state: State, aim: Aim, log: LogIndex): Result<DeusTarget> {
  const { character, outside, entry, late } = aim
  if (outside && ((character ?? entry) !== undefined || late)) {
    return refuse('not-applicable', 'Give “character” or “outside”: it shifts only one roll.')
  }
  const roller = outside?.character === undefined ? null : findCharacter(state, outside.character)
  if (roller && !roller.ok) return roller
  if (outside) return toolInTheWay(state) ?? ok({ outside })
  if (entry !== undefined || late) return toolInTheWay(state) ?? acceptedTarget(state, aim, log)
  const roll = findRoll(state, character)
  if (!roll.ok) return roll
  if (roll.value.hidden) return HIDDEN
  if (missingDice(roll.value.slots)) {
    const name = characterName(state, roll.value.character)
    return refuse('faces-missing', `Enter all of ${name}’s faces before a Deus Ex Machina.`)
  }
  return secondDeusRefusal(state, roll.value) ?? ok({ character: roll.value.character })
}

/** The faces of the target roll. Null for another game's roll. */
export function targetThrow(state: State, target: DeusTarget): Throw | null {
  if ('outside' in target) return null
  if ('accepted' in target) return target.accepted
  const roll = rollOf(state, target.character) ?? impossible('the shifted roll is not open')
  return throwOf(roll, state.rules.pressure)
}

export function shiftEffect({ d8, d6, pressure }: Throw, shift: number): DeusEffect {
  const before = readFaces(d8, d6, pressure)
  const after = readFaces(d8, d6, pressure, shift)
  const climbed = LADDER.indexOf(before.outcome) - LADDER.indexOf(after.outcome)
  return {
    shift,
    values: [before.value, after.value],
    rungs: [before.outcome, after.outcome],
    read: climbed * shift > 0 ? 'intervention' : 'fire',
  }
}

export function effectOn(state: State, target: DeusTarget, shift: number): DeusEffect {
  if (!('outside' in target)) return shiftEffect(targetThrow(state, target) as Throw, shift)
  const { value, target: needed, under } = target.outside
  const values: [number, number] = [value, value + shift]
  if (needed === undefined) return { shift, values, rungs: null, read: null }
  const [before, after] = values.map((each) => (under ? each <= needed : each >= needed))
  return { shift, values, rungs: null, read: before === after ? 'fire' : 'intervention' }
}
