/** Personal and Collective Pools: who holds dice, and how they move. */
import { ok, refuse, type Result } from '../../../shared/result'
import { findPlayer } from '../lookup'
import { updateState } from '../state'
import type { Change, Player, Playing, Session } from '../types'

export function poolOf(session: Session, player: string): number | undefined {
  return session.pools.find((pool) => pool.player === player)?.dice
}

/** The players who are present and dealt in, in seat order. */
export function holders({ players, session }: Playing): string[] {
  return players
    .map((player) => player.id)
    .filter((id) => poolOf(session, id) !== undefined && !session.away.includes(id))
}

export function findHolder(state: Playing, id: string): Result<Player> {
  const found = findPlayer(state, id)
  if (!found.ok) return found
  const { name } = found.value
  if (state.session.away.includes(id)) {
    return refuse('away', `${name} is away. Mark them as present first.`)
  }
  if (poolOf(state.session, id) === undefined) {
    return refuse('no-pool', `${name} holds no Personal Pool in this session.`)
  }
  return found
}

/** Finds a player who holds a pool with a die to pay. `what` is "a Proposal" or "an Invite". */
export function findPayer(state: Playing, id: string, what: string): Result<Player> {
  const found = findHolder(state, id)
  if (!found.ok) return found
  if (poolOf(state.session, id) !== 0) return ok(found.value)
  const { name } = found.value
  return refuse('empty-pool', `${name} has no ${state.rules.currency} left, and ${what} costs one.`)
}

/** The session after one change. Changes that touch no pool leave it as it is. */
export function applyToPools(session: Session, change: Change): Session {
  // The fields are listed for speed: see `updateState`.
  const { number, gmPlays, away, collective, removed, pools } = session
  switch (change.kind) {
    case 'personal': {
      const { player, delta } = change
      const at = pools.findIndex((pool) => pool.player === player)
      const pool = { player, dice: (pools[at]?.dice ?? 0) + delta }
      const next = at < 0 ? [...pools, pool] : pools.with(at, pool)
      return { number, gmPlays, away, collective, removed, pools: next }
    }
    case 'collective':
      return { number, gmPlays, away, collective: collective + change.delta, removed, pools }
    case 'removed':
      return { number, gmPlays, away, collective, removed: removed + change.delta, pools }
    default:
      return session
  }
}

export function afterChanges(state: Playing, changes: Change[]): Playing {
  return updateState(state, { session: changes.reduce(applyToPools, state.session) })
}

/** Everyone dealt in, round the seats from this player. */
export function inTurnFrom({ players, session }: Playing, player: string): string[] {
  const ids = players.map(({ id }) => id)
  const first = ids.indexOf(player)
  const seats = [...ids.slice(first), ...ids.slice(0, first)]
  return seats.filter((id) => poolOf(session, id) !== undefined)
}

/** Adds the refills that follow a payment. They are dealt in seat order from the acting player. */
export function withRefills(before: Playing, payment: Change[], actor: string): Change[] {
  const state = afterChanges(before, payment)
  const { session } = state
  const empty = inTurnFrom(state, actor).filter(
    (id) => poolOf(session, id) === 0 && !session.away.includes(id),
  )

  const size = state.rules.refill === 'full' ? session.pools.length : 1
  const total = Math.min(session.collective, size * empty.length)
  if (total === 0) return payment
  // Going round one die at a time leaves the odd dice with those who sit first.
  const refills = empty.slice(0, total).map((player, turn): Change => ({
    kind: 'personal',
    player,
    delta: Math.ceil((total - turn) / empty.length),
    why: 'refill',
  }))
  return [...payment, { kind: 'collective', delta: -total, why: 'refill' }, ...refills]
}

export function dealDice(player: string, delta: number): Change {
  return { kind: 'personal', player, delta, why: 'dealt' }
}
