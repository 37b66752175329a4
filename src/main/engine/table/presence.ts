/** Players who come late, step away or are removed, and what that does to the pools. */
import type { CommandOf } from '../../../shared/commands'
import { refuse, type Refusal } from '../../../shared/result'
import { replaceById } from '../immutable'
import { anythingInTheWay, findPlayer, toolInTheWay, unlessRetired } from '../lookup'
import { afterChanges, dealDice, inTurnFrom, poolOf, withRefills } from '../narrative/pools'
import { inThreadRefusal, playersInvolved, withoutPlayers } from '../play/threads'
import { rulesOf } from '../procedures'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { Change, Context, GameEvent, Player, Playing, Session, State } from '../types'
import { withChanges } from './ledger'

function withPresence(session: Session, player: string, present: boolean): Session {
  const others = session.away.filter((id) => id !== player)
  return { ...session, away: present ? others : [...others, player] }
}

/** Nobody can come or go while a tool is open, except the voters on a Proposal. */
export function presenceRefusal(state: State, player: string): Refusal | null {
  const { tool } = state
  return tool && rulesOf(tool).mayComeOrGo?.(tool, player) ? null : toolInTheWay(state)
}

export function presenceEvent(
  state: Playing,
  player: Player,
  present: boolean,
  context: Context,
): GameEvent {
  const { pools, gmPlays } = state.session
  const late = present && poolOf(state.session, player.id) === undefined && (gmPlays || !player.gm)
  const deal = late
    ? [...pools.map((pool) => dealDice(pool.player, 1)), dealDice(player.id, pools.length + 1)]
    : []
  const moved = updateState(state, { session: withPresence(state.session, player.id, present) })
  const changes = withRefills(moved, deal, player.id)
  return { type: 'presenceSet', entry: context.newId(), player: player.id, present, changes }
}

function setPresence(
  state: Playing,
  { player, present }: CommandOf<'setPresence'>,
  context: Context,
): Decision {
  const found = unlessRetired(findPlayer(state, player))
  if (!found.ok) return found
  if (present !== state.session.away.includes(player)) {
    return refuse('no-change', `${found.value.name} is already ${present ? 'present' : 'away'}.`)
  }
  return presenceRefusal(state, player) ?? emit(presenceEvent(state, found.value, present, context))
}

function withoutSeat(session: Session, player: string): Session {
  const pools = session.pools.filter((pool) => pool.player !== player)
  return { ...withPresence(session, player, true), pools }
}

/**
 * Takes back a removed player's share. A deal to one player fewer has 2n − 1 fewer dice: their pool
 * goes, and one die from each of the others. Any shortfall comes from the Collective Pool, then
 * from the spent dice, and last from whoever has some.
 */
function takeBackDeal(state: Playing, player: string): Change[] {
  const { session } = state
  const own = poolOf(session, player)
  if (own === undefined) return []
  const others = inTurnFrom(state, player).slice(1)
  const changes = [dealDice(player, 0 - own)]
  let owed = 2 * session.pools.length - 1 - own
  const oneEach = (most: number): number => {
    const now = afterChanges(state, changes).session
    const givers = others.filter((id) => poolOf(now, id) !== 0).slice(0, most)
    changes.push(...givers.map((id) => dealDice(id, -1)))
    owed -= givers.length
    return givers.length
  }
  oneEach(others.length)
  // If the player had gained dice, `owed` is negative, and the Collective Pool gets the extra.
  const collective = Math.min(owed, session.collective)
  const spent = Math.min(owed - collective, session.removed)
  if (collective !== 0) changes.push({ kind: 'collective', delta: -collective, why: 'dealt' })
  if (spent !== 0) changes.push({ kind: 'removed', delta: -spent })
  owed -= collective + spent
  while (owed > 0) {
    if (oneEach(owed) === 0) break
  }
  return changes
}

function removePlayer(
  state: Playing,
  { player }: CommandOf<'removePlayer'>,
  context: Context,
): Decision {
  const found = unlessRetired(findPlayer(state, player))
  if (!found.ok) return found
  const { name } = found.value
  const refusal =
    (playersInvolved(state, state).includes(player) ? anythingInTheWay : toolInTheWay)(state) ??
    inThreadRefusal(state, name, (open) => playersInvolved(state, open).includes(player))
  if (refusal) return refusal
  if (state.session.pools.every((pool) => pool.player === player)) {
    return refuse('no-players', `${name} is the only player dealt in. End the session instead.`)
  }
  const taken = takeBackDeal(state, player)
  const left = updateState(state, {
    session: withoutSeat(afterChanges(state, taken).session, player),
  })
  const changes = [...taken, ...withRefills(left, [], player)]
  return emit({ type: 'playerRemoved', entry: context.newId(), player, changes })
}

export const presenceCommands = {
  setPresence: { decide: inSession(setPresence), relies: 'prompt' },
  removePlayer: { decide: inSession(removePlayer), relies: 'prompt' },
} satisfies Commands

function openSession({ session }: State): Session {
  return session ?? impossible('no session is open')
}

export const presenceEffects = {
  presenceSet(state, { player, present, changes }) {
    const session = withPresence(openSession(state), player, present)
    const tool = state.tool && withoutPlayers(state.tool, [player])
    return withChanges(updateState(state, { session, tool }), changes)
  },
  playerRemoved(state, { player, changes }) {
    const found = findPlayer(state, player)
    if (!found.ok) impossible('there is no such player')
    const booked = withChanges(state, changes)
    const players = replaceById(state.players, { ...found.value, retired: true })
    return { ...booked, players, session: withoutSeat(openSession(booked), player) }
  },
} satisfies Effects
