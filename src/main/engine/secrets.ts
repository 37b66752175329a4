/** What the GM has prepared, and the moment at which the table learns of it. */
import type { CommandOf } from '../../shared/commands'
import { nameKey } from '../../shared/links'
import { refuse, type Refusal } from '../../shared/result'
import { findEntry, isNote, isStruck } from './context'
import { findCharacter, replaced } from './lookup'
import { elementRefusal } from './procedures/subject'
import { emit, type CommandTable, type Decision, type EffectTable } from './rule'
import { replacing } from './state'
import type {
  Character,
  Context,
  ElementIndex,
  EventOf,
  GameEvent,
  LogIndex,
  Revealed,
  SecretEvents,
  State,
} from './types'

const NO_SECRET = refuse('no-change', 'That is no secret.')

export function revelation(context: Context, what: Revealed): EventOf<'revealed'> {
  return { type: 'revealed', entry: context.newId(), ...what }
}

function madePublic({ id, name, player, attributes, skills, retired }: Character): Character {
  return { id, name, player, attributes, skills, retired }
}

/** With no `aliases`, a secret element shows none, and a known one the names merged into it. */
function revealElement(id: string, context: Context, aliases?: string[]): Decision {
  const refusal = elementRefusal(context.log, id)
  if (refusal) return refusal
  const found = context.log.element(id) as ElementIndex
  if (!found.secret && (aliases ?? found.names.merged).length === 0) return NO_SECRET
  const hidden = (found.secret ? found.names.own : found.names.secret).map(nameKey)
  const stray = aliases?.find((alias) => !hidden.includes(nameKey(alias)))
  if (stray) return refuse('no-change', `“${stray}” is no secret alias of that element.`)
  return emit(revelation(context, { element: found.id, ...(aliases && { aliases }) }))
}

function revealEntry(target: string, context: Context): Decision {
  const past = findEntry(context.log, target)
  if (!past.ok) return past
  if (!context.log.hides(past.value)) return NO_SECRET
  if (isStruck(past.value)) return refuse('struck', 'That entry has been struck.')
  const { event } = past.value
  if (isNote(past.value)) {
    const flagged: GameEvent = { type: 'entryFlagged', of: target, gmOnly: false }
    return emit(flagged, revelation(context, { target }))
  }
  const found = 'element' in event ? context.log.element(event.element ?? '') : undefined
  if (!found?.fact(target)) {
    return refuse('not-applicable', 'Only a note, or a fact that still stands, can be revealed.')
  }
  if (!found.secret) return emit(revelation(context, { element: found.id, target }))
  return 'isNew' in event && event.isNew && event.element === found.id
    ? revealElement(found.id, context)
    : refuse('secret', 'That fact’s element is secret. Reveal the element first.')
}

function reveal(state: State, command: CommandOf<'reveal'>, context: Context): Decision {
  const { element, entry, character } = command
  if ([element, entry, character].filter((each) => each !== undefined).length !== 1) {
    return refuse('bad-field', 'Give just one of “element”, “entry” and “character”.')
  }
  if (element !== undefined) return revealElement(element, context, command.aliases)
  if (command.aliases) return refuse('not-applicable', 'Only an “element” has “aliases”.')
  if (entry !== undefined) return revealEntry(entry, context)
  const found = findCharacter(state, character ?? '')
  if (!found.ok) return found
  return found.value.secret ? emit(revelation(context, { character })) : NO_SECRET
}

/** The characters whom an event brings before the table. */
export function appearing(event: GameEvent): (string | null)[] | null {
  switch (event.type) {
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

/** A prepared character is revealed by stepping into play. */
export function withEntrances(state: State, events: GameEvent[], context: Context): GameEvent[] {
  const secret = state.characters.filter((each) => each.secret)
  if (secret.length === 0) return events
  const stepping = events.flatMap((event) => (event.type === 'revealed' ? [] : appearing(event)))
  const entrances = secret
    .filter(({ id }) => stepping.includes(id))
    .map(({ id }) => revelation(context, { character: id }))
  if (entrances.length === 0) return events
  // A sheet that the same command writes was copied while it was still secret.
  const rewritten = events.map((event) =>
    event.type === 'characterEdited' && stepping.includes(event.character.id)
      ? { ...event, character: madePublic(event.character) }
      : event,
  )
  return [...entrances, ...rewritten]
}

export function seenRefusal(log: LogIndex, { id, name }: Character): Refusal | null {
  if (!log.hasAppeared(id)) return null
  return refuse('seen', `The table has met ${name}, who cannot be a secret now.`)
}

export const secretCommands: CommandTable<'reveal'> = {
  reveal: { decide: reveal, relies: 'nothing' },
}

export const secretEffects: EffectTable<keyof SecretEvents> = {
  revealed(state, { character }) {
    const sheet = state.characters.find(({ id }) => id === character)
    if (!sheet) return state
    return replacing(state, { characters: replaced(state.characters, madePublic(sheet)) })
  },
}
