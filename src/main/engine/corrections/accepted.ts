/** Reads an accepted d8 roll from the log, with any corrections applied. */
import { ok, refuse, type Result } from '../../../shared/result'
import { allOpen, assistFor, characterName, rollOf } from '../lookup'
import { unpackEntry } from '../past-entries'
import { impossible } from '../rule'
import { netChanges, netOf } from '../table/ledger'
import type {
  AcceptedRoll,
  Amendment,
  EventOf,
  LoggedEvent,
  LogIndex,
  Open,
  PastEntry,
  Roll,
  RollPlace,
  Shift,
  State,
} from '../types'

export function toAcceptedRoll(
  before: State,
  event: EventOf<'rollSettled' | 'contributionSettled'>,
): AcceptedRoll {
  const { character, reading, outcome, narration, changes } = event
  const gains = changes.filter((change) => change.kind === 'tension' && change.delta > 0)
  return {
    roll: rollOf(before, character) ?? impossible('that roll is not open'),
    assist: assistFor(before, character),
    pressure: before.rules.pressure,
    reading,
    outcome,
    consequence: 'consequence' in event ? event.consequence : null,
    bonus: 'bonus' in event ? event.bonus : null,
    narration,
    changes,
    tensionGiven: netOf(gains, 'tension'),
    corrected: null,
  }
}

export function withAmendment(old: AcceptedRoll, amendment: Amendment): AcceptedRoll {
  if (old.roll.character !== amendment.character) return old
  const { slots, deus, reading, outcome, consequence, bonus, text, changes } = amendment
  const first = { slots: old.roll.slots, outcome: old.outcome, consequence: old.consequence }
  const earlier = old.corrected ?? { was: first, byHand: false, reasons: [], changes: [] }
  return {
    ...old,
    roll: { ...old.roll, slots, deus },
    assist: amendment.assisted ? old.assist : null,
    reading,
    outcome,
    consequence,
    bonus,
    changes: netChanges([...old.changes, ...changes]),
    tensionGiven: old.tensionGiven + netOf(changes, 'tension'),
    corrected: {
      was: earlier.was,
      byHand: earlier.byHand || amendment.cause === 'hand',
      reasons: text ? [...earlier.reasons, text] : earlier.reasons,
      changes: netChanges([...earlier.changes, ...changes]),
    },
  }
}

export function settlesAction({ type }: LoggedEvent): boolean {
  return type === 'rollSettled' || type === 'challengeCancelled' || type === 'threadDropped'
}

/** An entry's d8 rolls: a challenge's contributions, and then the roll that made the entry. */
export function rollsIn({ before, event, overlays }: PastEntry): AcceptedRoll[] {
  if (!settlesAction(event)) return []
  const contributions = before.challenge?.contributions ?? []
  const rolls =
    event.type === 'rollSettled' ? [...contributions, toAcceptedRoll(before, event)] : contributions
  const amendments = overlays?.filter((each) => each.type === 'rollAmended') ?? []
  return rolls.map((roll) => amendments.reduce(withAmendment, roll))
}

export function acceptedAt(state: State, log: LogIndex, place: RollPlace): Result<AcceptedRoll> {
  const past = place.of === null ? undefined : log.entry(place.of)
  const rolls = past ? rollsIn(past) : state.challenge?.contributions
  const found = rolls?.find(({ roll }) => roll.character === place.character)
  if (found) return ok(found)
  const where = past ? 'in that entry' : 'accepted in an open Group Challenge'
  return refuse('no-roll', `${characterName(state, place.character)} has no roll ${where}.`)
}

export type Shifted =
  | { roll: Roll; accepted: null; inThread: boolean }
  | { roll: Roll; accepted: AcceptedRoll; inThread: boolean; of: string | null }

/** Finds the roll that a Deus Ex Machina's entry shifted. Null if that roll was cancelled. */
export function findShifted(
  state: State,
  log: Pick<LogIndex, 'shiftedBy'>,
  deus: string,
): Shifted | null {
  const isIt = (roll: Roll): boolean => roll.deus?.entry === deus
  const past = log.shiftedBy(deus)
  const logged = past && rollsIn(unpackEntry(past)).find(({ roll }) => isIt(roll))
  if (logged) return { roll: logged.roll, accepted: logged, inThread: false, of: past.id }
  for (const open of allOpen(state)) {
    const inThread = open !== state
    const roll = open.rolls.find(isIt)
    if (roll) return { roll, accepted: null, inThread }
    const accepted = open.challenge?.contributions.find((each) => isIt(each.roll))
    if (accepted) return { roll: accepted.roll, accepted, inThread, of: null }
  }
  return null
}

export const ROLL_IN_THREAD = refuse(
  'in-thread',
  'The roll that it shifted is set aside. Resume that first.',
)

/** Changes or removes a Deus Ex Machina's shift on a roll that is still open or set aside. */
export function withShift(state: State, deus: string, change: (old: Shift) => Shift | null): State {
  const changed = <O extends Open>(open: O): O => ({
    ...open,
    rolls: open.rolls.map((roll) =>
      roll.deus?.entry === deus ? { ...roll, deus: change(roll.deus) } : roll,
    ),
  })
  const threads = state.threads.map((thread) => ({ ...thread, open: changed(thread.open) }))
  return { ...changed(state), threads }
}
