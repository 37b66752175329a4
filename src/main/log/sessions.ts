/** Who was at a session, and what it left behind. */
import { listOf } from '../../shared/words'
import { unpacked } from '../engine/context'
import { characterName, playerName } from '../engine/lookup'
import type { PastEntry, SessionEnd, State } from '../engine/types'
import { conditionsAndClocks } from './evening'
import { stillWaiting } from './table'

/** "Ana as Wren", for everyone who was at the table `then`, by today's names. */
export function castOf(then: State, today: State): string[] {
  const { session } = then
  const came = (id: string): boolean =>
    !session?.away.includes(id) || session.pools.some(({ player }) => player === id)
  return then.players
    .filter(({ id, retired }) => !retired && came(id))
    .map(({ id, gm }) => {
      const name = playerName(today, id)
      if (gm) return `${name} as the GM`
      const own = then.characters
        .filter(({ player, retired, secret }) => player === id && !retired && !secret)
        .filter((each) => today.characters.some((now) => now.id === each.id && !now.secret))
        .map((each) => characterName(today, each.id))
        .filter((each) => each !== name)
      return own.length > 0 ? `${name} as ${listOf(own)}` : name
    })
}

/** What a session left behind it, without secrets, or anyone who has since left the table. */
export function leftBy(state: State, next?: PastEntry): State {
  const { threads, clocks, conditions } = next ? unpacked(next).before : state
  const isKnown = (id: string): boolean =>
    state.clocks.some((each) => each.id === id && !each.secret)
  const gone = new Set<string | null>(
    state.players.filter(({ retired }) => retired).map(({ id }) => id),
  )
  const here = (id: string): boolean =>
    state.characters.some(
      (each) => each.id === id && !each.retired && !each.secret && !gone.has(each.player),
    )
  return {
    ...state,
    clocks: clocks.filter(({ id, secret }) => !secret && isKnown(id)),
    conditions: conditions.filter(({ character }) => here(character)),
    threads,
  }
}

/** `last` is the entry that ended it, and `next` began the next. With none, it is as things stand. */
export function endOf(state: State, last?: PastEntry, next?: PastEntry): SessionEnd {
  if (last?.event.type === 'entryCarried' && last.event.ended) return last.event.ended
  const at = leftBy(state, next)
  return {
    cast: castOf(last ? unpacked(last).before : state, state),
    waiting: stillWaiting(at),
    standing: conditionsAndClocks(at),
  }
}
