/** What the GM has prepared, and the moment at which the table learns of it. */
import type { CommandOf } from '../../shared/commands'
import { nameKey } from '../../shared/links'
import { refuse, type Refusal } from '../../shared/result'
import { findEntry, isNote, isStruck } from './context'
import { findCharacter, replaced } from './lookup'
import { elementRefusal, given } from './pages'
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

type Pieces = Pick<Revealed, 'facts' | 'aliases' | 'tags'>

function strayIn(listed: string[] = [], hidden: readonly string[], what: string): Refusal | null {
  const stray = listed.find((each) => !hidden.map(nameKey).includes(nameKey(each)))
  return stray ? refuse('no-change', `“${stray}” is no secret ${what} of that page.`) : null
}

/** A known element with nothing listed shows the names that were merged into it. */
function revealElement(id: string, context: Context, pieces: Pieces = {}): Decision {
  const refusal = elementRefusal(context.log, id)
  if (refusal) return refusal
  const found = context.log.element(id) as ElementIndex
  const { secret, names } = found
  const { facts, aliases, tags } = pieces
  const listed =
    (facts ?? aliases ?? tags) ? [facts, aliases, tags].flatMap((each) => each ?? []) : names.merged
  if (!secret && listed.length === 0) return NO_SECRET
  const missing = facts?.find((each) => !found.fact(each))
  if (missing) return refuse('unknown-fact', `No fact with the id “${missing}” is on that page.`)
  if (!secret && facts?.some((each) => !found.fact(each)?.secret)) return NO_SECRET
  return (
    strayIn(aliases, secret ? names.own : names.secret, 'alias') ??
    strayIn(tags, secret ? found.tags.own : found.tags.heldBack, 'tag') ??
    emit(revelation(context, { element: found.id, ...given({ facts, aliases, tags }) }))
  )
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
  const found = context.log.homeOf(target)
  if (!found?.fact(target)) {
    return refuse('not-applicable', 'Only a note, or a fact that still stands, can be revealed.')
  }
  if (!found.secret) return emit(revelation(context, { element: found.id, target }))
  return 'isNew' in event && event.isNew && event.element === found.id
    ? revealElement(found.id, context)
    : refuse('secret', 'That fact’s page is secret. Reveal the page first.')
}

function reveal(state: State, command: CommandOf<'reveal'>, context: Context): Decision {
  const { element, entry, character } = command
  if ([element, entry, character].filter((each) => each !== undefined).length !== 1) {
    return refuse('bad-field', 'Give just one of “element”, “entry” and “character”.')
  }
  if (element !== undefined) return revealElement(element, context, command)
  if (command.facts ?? command.aliases ?? command.tags) {
    return refuse('not-applicable', 'Only an “element” has “facts”, “aliases” or “tags”.')
  }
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
