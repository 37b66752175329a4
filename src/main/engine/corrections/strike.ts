/** `strike`: says that an entry never happened, and refunds its cost as far as possible. */
import type { CommandOf } from '../../../shared/commands'
import { PROCEDURE_NAMES } from '../../../shared/procedures'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { toolInTheWay } from '../lookup'
import { withRefills } from '../narrative/pools'
import { isStruck, packedIn } from '../past-entries'
import { rulesOf, settledTool } from '../procedures'
import { emit, type Decision } from '../rule'
import { isCarried } from '../snapshot'
import { isPlaying } from '../state'
import { changesIn, marksOn, netOf, tensionChange, withChanges } from '../table/ledger'
import { resizeOpenRolls } from '../teamwork/roll'
import { reservedRefusal } from '../teamwork/set-up'
import { reverseTick } from '../tonight/clocks'
import { reverseCondition } from '../tonight/conditions'
import { returnSceneToPlan } from '../tonight/plan'
import type { Change, GameEvent, LogIndex, PastEntry, SetUp, State, Strike } from '../types'
import { findShifted, ROLL_IN_THREAD, rollsIn, withShift } from './accepted'
import { currentSetUp, reviseRoll } from './revise'

const STRIKABLE_EVENTS = new Set<GameEvent['type']>([
  'noteWritten',
  'sceneSet',
  'factEstablished',
  'tensionChanged',
  'outsideRolled',
  'clockTicked',
  'conditionChanged',
])

export function canStrike(past: PastEntry): boolean {
  // A carried procedure cannot be struck, because its cost is not in this file.
  const packed = packedIn(past)
  if (packed) return STRIKABLE_EVENTS.has(packed.event.type)
  if (past.event.type === 'entryCarried') return !((past.event.told?.kind ?? '') in PROCEDURE_NAMES)
  return (
    STRIKABLE_EVENTS.has(past.event.type) || settledTool(past) !== null || rollsIn(past).length > 0
  )
}

/** The set-up to hand back when the roll that used it is struck. Null if it no longer stands. */
function returnedSetUp(state: State, log: LogIndex, used: SetUp): SetUp | null {
  const past = log.entry(used.id)
  if (state.setUps.some(({ id }) => id === used.id)) return null
  // The set-up was rolled in another file, so it has no entry to read again.
  if (!past || isCarried(past.event)) return used
  const made = !isStruck(past) && rollsIn(past).at(-1)
  return made ? currentSetUp(log, used.id, made) : null
}

function reverseChanges(state: State, log: LogIndex, past: PastEntry): Change[] {
  const booked = costOf(past)
  const changes = booked.flatMap((change): Change[] => {
    if (change.kind === 'mark') return marksOn(state, change) > 0 ? [{ ...change, delta: -1 }] : []
    const setUp = change.kind === 'setUpGone' && returnedSetUp(state, log, change.setUp)
    return setUp ? [{ kind: 'setUpHeld', setUp }] : []
  })
  const left = state.setUps.find(({ id }) => id === past.id)
  if (left) changes.push({ kind: 'setUpGone', setUp: left })
  return [...changes, ...tensionChange(state, -netOf(booked, 'tension'))]
}

function refund(state: State, log: LogIndex, past: PastEntry): Result<Change[]> {
  const tool = settledTool(past)
  if (!tool) return reservedRefusal(state, past.id) ?? ok(reverseChanges(state, log, past))
  // Pools are dealt afresh each session, so an earlier one's dice are no longer there.
  if (!isPlaying(state) || state.session.number !== past.session) return ok([])
  const paid = costOf(past)
  return ok(withRefills(state, rulesOf(tool).refund(state, tool, paid), tool.player))
}

/** The effect of `entryStruck`. A roll that is still open loses a struck Deus Ex Machina's shift. */
export function applyStrike(state: State, { of, changes }: Strike): State {
  const unshifted = withShift(state, of, () => null)
  return withChanges(unshifted, changes)
}

/** When a Deus Ex Machina is struck alone, its roll is read again without the shift. */
function removeShift(state: State, log: LogIndex, deus: string, books: boolean): Decision {
  const shifted = findShifted(state, log, deus)
  if (!shifted?.accepted) return resizeOpenRolls(state)
  if (shifted.inThread) return ROLL_IN_THREAD
  const place = { of: shifted.of, character: shifted.roll.character }
  return reviseRoll(state, log, place, { cause: 'deus', deus: null, books })
}

/** Refuses if the open tool could no longer be paid for in this state. */
function unpaidToolRefusal(state: State, log: LogIndex): Refusal | null {
  const { tool } = state
  if (!tool || !isPlaying(state)) return null
  const rules = rulesOf(tool)
  const unpaid = rules.obstacle?.(state, tool, log) ?? rules.dropUnpaid?.(state, tool)[0]
  return unpaid ? toolInTheWay(state) : null
}

export function strike(
  state: State,
  past: PastEntry,
  { text = '', books = true }: CommandOf<'strike'>,
  log: LogIndex,
): Decision {
  if (!canStrike(past)) {
    return refuse(
      'not-applicable',
      'Only a procedure, a note, a scene, a fact, a tick, a condition or a change of Tension can be struck.',
    )
  }
  const deuses = rollsIn(past).flatMap(
    ({ roll }) => (roll.deus && log.entry(roll.deus.entry)) ?? [],
  )
  const events: GameEvent[] = []
  let after = state
  for (const each of [past, ...deuses]) {
    const changes = books ? refund(after, log, each) : ok([])
    if (!changes.ok) return changes
    const struck = { of: each.id, text, changes: changes.value }
    events.push({ type: 'entryStruck', ...struck })
    after = applyStrike(after, struck)
  }
  if (books) events.push(...reverseTick(after, past), ...reverseCondition(after, past))
  events.push(...returnSceneToPlan(after, past, log))
  const following = removeShift(after, log, past.id, books)
  if (!following.ok) return following
  const unpaid = after.session === state.session ? null : unpaidToolRefusal(after, log)
  return unpaid ?? emit(...events, ...following.value)
}

/** All that an entry cost, as it stands after any amendment. */
export function costOf(past: PastEntry): Change[] {
  const rolls = rollsIn(past)
  return rolls.length > 0 ? rolls.flatMap(({ changes }) => changes) : changesIn([past.event])
}
