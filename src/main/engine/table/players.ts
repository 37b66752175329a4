/** Adding, editing and seating players. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import { refuse, type Refusal } from '../../../shared/result'
import { currentValues } from '../conflicts'
import { addUnique, replaceById } from '../immutable'
import { findPlayer } from '../lookup'
import { inThreadRefusal, playersInvolved } from '../play/threads'
import { emit, type Commands, type Decision, type Effects } from '../rule'
import { isPlaying, updateState } from '../state'
import type { Context, GameEvent, Player, State } from '../types'
import { freeId } from './ids'
import { presenceEvent, presenceRefusal } from './presence'

export function limitRefusal(
  others: { retired: boolean }[],
  what: 'players' | 'characters',
): Refusal | null {
  if (others.filter((each) => !each.retired).length < LIMITS[what]) return null
  return refuse('too-many', `A campaign has ${LIMITS[what]} ${what} at most. Retire one first.`)
}

function seatRefusal(state: State, player: Player): Refusal | null {
  if (player.retired) return null
  const others = state.players.filter((each) => each.id !== player.id)
  const gm = others.find((each) => each.gm && !each.retired)
  if (player.gm && gm) return refuse('second-gm', `${gm.name} is the GM, and a table has only one.`)
  return limitRefusal(others, 'players')
}

function addPlayer(state: State, command: CommandOf<'addPlayer'>, context: Context): Decision {
  const id = freeId(state.players, command)
  if (!id.ok) return id
  const player = { id: id.value, name: command.name, gm: command.gm ?? false, retired: false }
  const refusal = seatRefusal(state, player) ?? presenceRefusal(state, player.id)
  if (refusal) return refusal
  const added: GameEvent = { type: 'playerAdded', player }
  if (!isPlaying(state)) return emit(added)
  const seated = updateState(state, { players: [...state.players, player] })
  return emit(added, presenceEvent(seated, player, true, context))
}

function editPlayer(state: State, command: CommandOf<'editPlayer'>): Decision {
  const found = findPlayer(state, command.player)
  if (!found.ok) return found
  const old = found.value
  const { name = old.name, gm = old.gm, retired = old.retired } = command
  if (state.session && retired !== old.retired) {
    return refuse(
      'session-open',
      'Players retire and return between sessions. One seated by mistake can be removed.',
    )
  }
  if (state.session && !state.session.gmPlays && gm !== old.gm) {
    return refuse(
      'session-open',
      'The GM holds no pool in this session, so change the GM after it.',
    )
  }
  const player = { id: old.id, name, gm, retired }
  const busy =
    retired &&
    inThreadRefusal(state, old.name, (open) => playersInvolved(state, open).includes(old.id))
  // A player with no character of their own rolls as one that bears their name.
  const renamed = state.characters
    .filter((each) => each.player === old.id && each.name === old.name && name !== old.name)
    .map((each): GameEvent => ({ type: 'characterEdited', character: { ...each, name } }))
  return busy || (seatRefusal(state, player) ?? emit({ type: 'playerEdited', player }, ...renamed))
}

function orderSeats(state: State, { players }: CommandOf<'orderSeats'>): Decision {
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

export const playerCommands = {
  addPlayer: { decide: addPlayer, relies: 'prompt' },
  editPlayer: {
    decide: editPlayer,
    relies: 'prompt',
    overwrites: ({ players }, command) => currentValues(players, command.player, command),
  },
  orderSeats: { decide: orderSeats, relies: 'prompt' },
} satisfies Commands

export const playerEffects = {
  playerAdded: (state, { player }) =>
    updateState(state, { players: addUnique(state.players, player) }),
  playerEdited: (state, { player }) =>
    updateState(state, { players: replaceById(state.players, player) }),
  seatsOrdered: (state, { players }) =>
    updateState(state, {
      players: state.players.toSorted((a, b) => players.indexOf(a.id) - players.indexOf(b.id)),
    }),
} satisfies Effects
