/** A character can be prepared as a secret. The table meets them when they first take part in play. */
import { refuse, type Refusal } from '../../../shared/result'
import { charactersIn, charactersNamedBy } from '../hidden-rolls/hide'
import { isPartOfHiddenRoll, type Entries } from '../hidden-rolls/visibility'
import { replaceById } from '../immutable'
import { assistFor, sheetOf } from '../lookup'
import type { Effects } from '../rule'
import { updateState } from '../state'
import { withRollHidden } from '../teamwork/open-rolls'
import type { Character, Context, GameEvent, LogIndex, State } from '../types'
import { revealEvent } from './show'

function withoutSecrecy({ id, name, player, attributes, skills, retired }: Character): Character {
  return { id, name, player, attributes, skills, retired }
}

/** The characters that the table meets through this event. */
export function charactersMetIn(
  before: State,
  event: GameEvent,
  log: Entries,
): (string | null)[] | null {
  if (isPartOfHiddenRoll(before, event, log)) return null
  switch (event.type) {
    case 'rollHidden':
      return event.hidden
        ? null
        : before.rolls.flatMap((roll) => charactersIn(roll, assistFor(before, roll.character)))
    case 'entryFlagged': {
      const past = event.gmOnly === false && log.entry(event.of)
      if (past) return charactersNamedBy(past)
      const held = before.setUps.filter(({ id }) => id === event.of && event.gmOnly === false)
      return held.flatMap(({ character, beneficiary }) => [character, beneficiary])
    }
    case 'rollOpened':
    case 'rollChanged':
    case 'rollReassigned':
      return [event.terms.character, event.terms.beneficiary]
    case 'assistPromised':
      return [event.assist.character]
    case 'assisterChanged':
      return [event.character]
    case 'challengeOpened':
    case 'challengeChanged':
      return [event.leader, ...event.members]
    case 'deusOpened':
      return 'outside' in event.target ? [event.target.outside.character ?? null] : null
    case 'outsideRolled':
      return [event.roll.character ?? null]
    case 'outsideReassigned':
      return [event.character ?? null]
    case 'rollWidened':
      return event.members
    case 'revealed':
      return [event.character ?? null]
    case 'volumeOpened':
      return event.state.characters.filter(({ secret }) => !secret).map(({ id }) => id)
    default:
      return null
  }
}

/** Adds the events that show a secret character who takes part in play, except in a hidden roll. */
export function withCharactersMet(
  state: State,
  events: GameEvent[],
  context: Context,
): GameEvent[] {
  const secret = state.characters.filter((each) => each.secret)
  if (secret.length === 0) return events
  let before = state
  const met = events.flatMap((event) => {
    const named = event.type === 'revealed' ? [] : charactersMetIn(before, event, context.log)
    if (event.type === 'rollHidden') before = withRollHidden(before, event.character, event.hidden)
    return named
  })
  const reveals = secret
    .filter(({ id }) => met.includes(id))
    .map(({ id }) => revealEvent(context, { character: id }))
  if (reveals.length === 0) return events
  // A sheet that this command writes was copied while it was secret, and would hide them again.
  const rewritten = events.map((event) =>
    event.type === 'characterEdited' && met.includes(event.character.id)
      ? { ...event, character: withoutSecrecy(event.character) }
      : event,
  )
  return [...reveals, ...rewritten]
}

export function alreadyMetRefusal(log: LogIndex, { id, name }: Character): Refusal | null {
  if (!log.hasAppeared(id)) return null
  return refuse('seen', `The table has met ${name}, who cannot be a secret now.`)
}

export const secretCharacterEffects = {
  revealed(state, { character }) {
    const sheet = sheetOf(state, character)
    if (!sheet) return state
    return updateState(state, { characters: replaceById(state.characters, withoutSecrecy(sheet)) })
  },
} satisfies Effects
