/** Amending the faces of a Deus Ex Machina, and with them the roll that it shifted. */
import type { CommandOf } from '../../../shared/commands'
import { DEUS_OUTCOMES } from '../../../shared/game'
import { refuse } from '../../../shared/result'
import { facesIn } from '../dice/slots'
import { effectOn, shiftEffect } from '../narrative/deus-target'
import { amendDice } from '../narrative/tool'
import { emit, type Decision } from '../rule'
import { throwOf } from '../teamwork/outcome'
import type { Deus, DeusAmendment, EventOf, GameEvent, LogIndex, PastEntry, State } from '../types'
import { findShifted, ROLL_IN_THREAD } from './accepted'
import { reviseRoll } from './revise'

/** A settled Deus Ex Machina's dice and what they did, after any amendment. */
export function currentDeus(past: PastEntry, { slots }: Deus): Omit<DeusAmendment, 'of' | 'text'> {
  const amendment = past.overlays?.findLast((each) => each.type === 'deusAmended')
  return amendment ?? { ...(past.event as EventOf<'deusSettled'>), slots }
}

export function amendDeus(
  past: PastEntry,
  deus: Deus,
  command: CommandOf<'amend'>,
  state: State,
  log: LogIndex,
): Decision {
  const { character, consequence, text = '', books } = command
  const wanted = DEUS_OUTCOMES.find((each) => each === command.outcome)
  if ((character ?? consequence) !== undefined || wanted !== command.outcome) {
    return refuse(
      'not-applicable',
      'A Deus Ex Machina has “d6”, and ends in “intervention” or “fire”.',
    )
  }
  const old = currentDeus(past, deus)
  const slots = amendDice(deus, old.slots, command)
  if (!slots.ok) return slots
  if (slots.value === old.slots && (wanted ?? old.outcome) === old.outcome) {
    return refuse('no-change', 'That is what the entry says already.')
  }
  const shifted = findShifted(state, log, past.id)
  if (shifted?.accepted && shifted.inThread) return ROLL_IN_THREAD

  const total = facesIn(slots.value.d6).reduce((sum, face) => sum + face, 0)
  // With tokens there are no faces, and the shift stays.
  const shift = total === 0 ? old.shift : deus.subtract ? -total : total
  const effect = shifted
    ? shiftEffect(throwOf(shifted.roll, shifted.accepted?.pressure ?? state.rules.pressure), shift)
    : effectOn(past.before, deus.target, shift)
  // As with a roll, the GM's ruling lapses when the dice read differently.
  const outcome = wanted ?? (effect.read === old.read ? null : effect.read) ?? old.outcome
  const amendment = { of: past.id, slots: slots.value, ...effect, outcome, text }
  const amended: GameEvent = { type: 'deusAmended', ...amendment }
  if (!shifted?.accepted || shift === old.shift) return emit(amended)
  const place = { of: shifted.of, character: shifted.roll.character }
  const newShift = { player: deus.player, shift, entry: past.id }
  const reread = reviseRoll(state, log, place, { cause: 'deus', deus: newShift, books })
  return reread.ok ? emit(amended, ...reread.value) : reread
}
