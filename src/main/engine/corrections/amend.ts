/** `amend`: gives an entry the faces or the outcome that it should have had. */
import type { CommandOf } from '../../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { assistSize, withFaces } from '../dice/slots'
import { rulesOf, settledTool } from '../procedures'
import type { Decision } from '../rule'
import type { AcceptedRoll, LogIndex, PastEntry, RollPlace, Slots, State } from '../types'
import { acceptedAt, rollsIn } from './accepted'
import { reviseRoll } from './revise'

const NO_FACES = refuse(
  'not-applicable',
  'Only an entry with dice can be amended. Its text can be edited, or it can be struck.',
)

function placeOf(past: PastEntry | null, character?: string): Result<RollPlace> {
  if (past && rollsIn(past).length === 0) return NO_FACES
  const own = past?.event.type === 'rollSettled' ? past.event.character : undefined
  const whose = character ?? own
  if (whose !== undefined) return ok({ of: past?.id ?? null, character: whose })
  return refuse(
    'bad-field',
    past
      ? 'Give the “character” whose contribution it is.'
      : 'Give the “entry” to amend, or the “character” whose contribution it is.',
  )
}

function tooFewDiceRefusal({ assist }: AcceptedRoll, { d8, d6 }: Slots): Refusal | null {
  const theirs = assist && assistSize(assist)
  if (d8.length >= (theirs === 'd8' ? 2 : 1) && (theirs !== 'd6' || d6.length > 0)) return null
  return refuse(
    'faces-missing',
    assist
      ? 'The roll needs a d8 of its own, and the assister’s die last of its size.'
      : 'The roll needs a d8 of its own.',
  )
}

/** With no entry, it amends a contribution to the open Group Challenge. */
export function amend(
  state: State,
  past: PastEntry | null,
  command: CommandOf<'amend'>,
  log: LogIndex,
): Decision {
  const tool = past && settledTool(past)
  if (tool) return rulesOf(tool).amend?.(past, tool, command, state, log) ?? NO_FACES
  const place = placeOf(past, command.character)
  if (!place.ok) return place
  const found = acceptedAt(state, log, place.value)
  if (!found.ok) return found
  const old = found.value
  const slots = withFaces(old.roll.slots, command, old.assist)
  if (!slots.ok) return slots

  const { outcome, consequence, text, books } = command
  const same =
    slots.value === old.roll.slots &&
    (outcome ?? old.outcome) === old.outcome &&
    (consequence ?? old.consequence) === old.consequence
  if (same) return refuse('no-change', 'That is what the entry says already.')
  const revision = { slots: slots.value, outcome, consequence, text, books }
  return (
    tooFewDiceRefusal(old, slots.value) ??
    reviseRoll(state, log, place.value, { cause: 'hand', ...revision })
  )
}
