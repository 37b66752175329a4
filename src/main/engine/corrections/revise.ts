/** Reads an accepted roll again, and adjusts today's counts by the difference, with no replay. */
import { ok, type Result } from '../../../shared/result'
import { withoutAssisterDie } from '../dice/slots'
import { isHiddenRoll } from '../hidden-rolls/visibility'
import { currentText } from '../past-entries'
import { emit, type Decision } from '../rule'
import { marksOn, tensionChange, withChanges } from '../table/ledger'
import { CONTRIBUTIONS, openedChallenge } from '../teamwork/challenge'
import { readRoll } from '../teamwork/outcome'
import { resizeOpenRolls } from '../teamwork/roll'
import { DEFAULT_CONSEQUENCES, heldDice, reservedRefusal } from '../teamwork/set-up'
import { applyOverruling, tensionFrom } from '../teamwork/verdict'
import type {
  AcceptedRoll,
  Amendment,
  Change,
  LogIndex,
  Overruling,
  RollPlace,
  SetUp,
  Shift,
  Slots,
  State,
} from '../types'
import { acceptedAt, withAmendment } from './accepted'

/** The changes to make to an accepted roll. Fields that are left out stay as they are. */
export interface Revision extends Overruling {
  cause: Amendment['cause']
  slots?: Slots
  deus?: Shift | null
  unassisted?: boolean
  text?: string
  books?: boolean
}

type Outcome = Pick<AcceptedRoll, 'roll' | 'outcome' | 'consequence'>

/** The dice that a set-up's entry leaves held, with the entry's current text. */
export function currentSetUp(log: LogIndex, entry: string, result: Outcome): SetUp | null {
  const past = log.entry(entry)
  const roll = { ...result.roll, hidden: isHiddenRoll(past) || undefined }
  const setUp = heldDice(roll, result.outcome, result.consequence, entry)
  return setUp && past ? { ...setUp, text: currentText(past, 'text', setUp.text) } : null
}

/** The changes to a set-up's held dice. Dice that have been used or discarded are not corrected. */
function heldChanges(
  state: State,
  old: AcceptedRoll,
  id: string,
  next: SetUp | null,
): Result<Change[]> {
  const held = state.setUps.find((setUp) => setUp.id === id)
  const gave = old.changes.some(({ kind }) => kind === 'setUpHeld')
  if ((gave && !held) || (held?.d8 === next?.d8 && held?.d6 === next?.d6)) return ok([])
  const changes: Change[] = []
  if (held) changes.push({ kind: 'setUpGone', setUp: held })
  if (next) changes.push({ kind: 'setUpHeld', setUp: next })
  return reservedRefusal(state, id) ?? ok(changes)
}

function countChanges(
  state: State,
  log: LogIndex,
  old: AcceptedRoll,
  next: Omit<Amendment, 'changes'>,
): Result<Change[]> {
  const { of, outcome, consequence } = next
  const held =
    of === null || !old.roll.beneficiary
      ? ok([])
      : heldChanges(state, old, of, currentSetUp(log, of, { roll: old.roll, outcome, consequence }))
  if (!held.ok) return held
  const tension = tensionFrom(outcome, consequence, old.bonus !== null) - old.tensionGiven
  const changes = [...held.value, ...tensionChange(state, tension)]
  if (!old.assist || next.assisted || marksOn(state, old.assist) === 0) return ok(changes)
  const { character, skill } = old.assist
  return ok([{ kind: 'mark', character, skill, delta: -1 }, ...changes])
}

/** A roll that has an entry is amended in the log, not in the state. */
export function applyAmendment(state: State, amendment: Amendment): State {
  const booked = withChanges(state, amendment.changes)
  if (amendment.of !== null) return booked
  const open = openedChallenge(state)
  const contributions = open.contributions.map((each) => withAmendment(each, amendment))
  return { ...booked, challenge: { ...open, contributions } }
}

export function reviseRoll(
  state: State,
  log: LogIndex,
  { of, character }: RollPlace,
  revision: Revision,
): Decision {
  const found = acceptedAt(state, log, { of, character })
  if (!found.ok) return found
  const old = found.value
  const { cause, deus = old.roll.deus, unassisted = false, text = '', books = true } = revision
  const thrown = revision.slots ?? old.roll.slots
  const slots = unassisted && old.assist ? withoutAssisterDie(thrown, old.assist) : thrown
  const reading = readRoll({ ...old.roll, slots, deus }, old.pressure)

  // As with an open roll, the GM's ruling lapses when the dice read differently.
  const read = reading.outcome
  const wanted = revision.outcome ?? (read === old.reading.outcome ? old.outcome : read)
  const consequence = old.consequence ?? DEFAULT_CONSEQUENCES[old.outcome]
  const before = { read, outcome: old.outcome, consequence }
  const ruling = applyOverruling(old.roll, before, { ...revision, outcome: wanted })
  if (!ruling.ok) return ruling
  const { outcome } = ruling.value

  const next = {
    of,
    character,
    cause,
    slots,
    deus,
    assisted: old.assist !== null && !unassisted,
    reading,
    outcome,
    consequence: old.consequence && ruling.value.consequence,
    bonus: old.bonus && CONTRIBUTIONS[outcome].bonus,
    text,
  }
  const changes = books ? countChanges(state, log, old, next) : ok([])
  if (!changes.ok) return changes
  const amendment = { ...next, changes: changes.value }
  const refits = resizeOpenRolls(applyAmendment(state, amendment))
  return refits.ok ? emit({ type: 'rollAmended', ...amendment }, ...refits.value) : refits
}
