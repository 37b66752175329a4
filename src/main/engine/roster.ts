/** Players and their characters. */
import type { CommandOf } from '../../shared/commands'
import { LIMITS } from '../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import { folded } from '../../shared/words'
import type { Context } from './context'
import type { GameEvent } from './events'
import {
  anythingInTheWay,
  findCharacter,
  findPlayer,
  emit,
  inPlay,
  isPlaying,
  sameName,
  type Decision,
} from './lookup'
import { presenceEvent, presenceFixed } from './session'
import type { Character, Player, State } from './state'

/** The caller's id, or one made from the name, so that a script can guess it. */
function freeId(taken: { id: string }[], wanted: { id?: string; name: string }): Result<string> {
  const isTaken = (id: string): boolean => taken.some((each) => each.id === id)
  if (wanted.id !== undefined) {
    return isTaken(wanted.id)
      ? refuse('id-taken', `The id “${wanted.id}” is taken.`)
      : ok(wanted.id)
  }
  const stem = (folded(wanted.name).match(/[a-z0-9]+/g) ?? ['id']).join('-').slice(0, 40)
  let id = stem
  for (let n = 2; isTaken(id); n++) id = `${stem}-${n}`
  return ok(id)
}

function overLimit(others: { retired: boolean }[], what: 'players' | 'characters'): Refusal | null {
  if (others.filter((each) => !each.retired).length < LIMITS[what]) return null
  return refuse('too-many', `A campaign has ${LIMITS[what]} ${what} at most. Retire one first.`)
}

function seatRefusal(state: State, player: Player): Refusal | null {
  if (player.retired) return null
  const others = state.players.filter((each) => each.id !== player.id)
  const gm = others.find((each) => each.gm && !each.retired)
  if (player.gm && gm) return refuse('second-gm', `${gm.name} is the GM, and a table has only one.`)
  return overLimit(others, 'players')
}

export function addPlayer(
  state: State,
  command: CommandOf<'addPlayer'>,
  context: Context,
): Decision {
  const id = freeId(state.players, command)
  if (!id.ok) return id
  const player = { id: id.value, name: command.name, gm: command.gm ?? false, retired: false }
  const refusal = seatRefusal(state, player) ?? presenceFixed(state, player.id)
  if (refusal) return refusal
  const added: GameEvent = { type: 'playerAdded', player }
  if (!isPlaying(state)) return emit(added)
  const seated = { ...state, players: [...state.players, player] }
  return emit(added, presenceEvent(seated, player, true, context))
}

export function editPlayer(state: State, command: CommandOf<'editPlayer'>): Decision {
  const found = findPlayer(state, command.player)
  if (!found.ok) return found
  const old = found.value
  const { name = old.name, gm = old.gm, retired = old.retired } = command
  if (state.session && retired !== old.retired) {
    return refuse('session-open', 'Players retire and return between sessions. End this one first.')
  }
  if (state.session && !state.session.gmPlays && gm !== old.gm) {
    return refuse(
      'session-open',
      'The GM holds no pool in this session, so change the GM after it.',
    )
  }
  const player = { id: old.id, name, gm, retired }
  return seatRefusal(state, player) ?? emit({ type: 'playerEdited', player })
}

export function orderSeats(state: State, { players }: CommandOf<'orderSeats'>): Decision {
  for (const id of players) {
    const found = findPlayer(state, id)
    if (!found.ok) return found
  }
  const missing = state.players.filter(({ id }) => !players.includes(id))
  if (new Set(players).size < players.length || missing.some((player) => !player.retired)) {
    return refuse('bad-seats', 'List every player exactly once, in the new order.')
  }
  return emit({ type: 'seatsOrdered', players: [...players, ...missing.map(({ id }) => id)] })
}

function sheetRefusal({ name, attributes, skills }: Character): Refusal | null {
  for (const names of [attributes.map((attribute) => attribute.name), skills]) {
    if (names.length > LIMITS.traits) {
      return refuse(
        'too-many',
        `A sheet has ${LIMITS.traits} attributes and as many skills at most.`,
      )
    }
    const twice = names.find((each, at) => names.findIndex((other) => sameName(each, other)) < at)
    if (twice) return refuse('listed-twice', `“${twice}” is on ${name}’s sheet twice.`)
  }
  return null
}

/** The event that writes a changed sheet. */
export function sheetEdit(character: Character): Decision {
  return sheetRefusal(character) ?? emit({ type: 'characterEdited', character })
}

function listed(attributes: Record<string, number>): Character['attributes'] {
  return Object.entries(attributes).map(([name, rating]) => ({ name, rating }))
}

export function addCharacter(state: State, command: CommandOf<'addCharacter'>): Decision {
  const player = inPlay(findPlayer(state, command.player))
  if (!player.ok) return player
  const id = freeId(state.characters, command)
  if (!id.ok) return id
  const character = {
    id: id.value,
    name: command.name,
    player: command.player,
    attributes: listed(command.attributes ?? {}),
    skills: command.skills ?? [],
    retired: false,
  }
  const refusal = overLimit(state.characters, 'characters') ?? sheetRefusal(character)
  return refusal ?? emit({ type: 'characterAdded', character })
}

export function editCharacter(state: State, command: CommandOf<'editCharacter'>): Decision {
  const found = findCharacter(state, command.character)
  if (!found.ok) return found
  const old = found.value
  const { name = old.name, player = old.player, skills = old.skills } = command
  const { retired = old.retired } = command
  const owner = findPlayer(state, player)
  if (!owner.ok) return owner

  // A mark is kept under its skill's name, so the skill stays for as long as the mark does.
  const marked = [...state.marks, ...state.assists].find(
    ({ character, skill }) => character === old.id && !skills.some((s) => sameName(s, skill)),
  )
  if (marked) {
    return refuse('skill-marked', `${old.name} has a mark on ${marked.skill}. Clear it first.`)
  }
  if (retired !== old.retired) {
    const refusal = retired ? anythingInTheWay(state) : overLimit(state.characters, 'characters')
    if (refusal) return refusal
  }
  const attributes = command.attributes ? listed(command.attributes) : old.attributes
  return sheetEdit({ id: old.id, name, player, attributes, skills, retired })
}
