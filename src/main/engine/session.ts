/** Starting and ending a session, coming and going, and the table's rules. */
import type { CommandOf } from '../../shared/commands'
import { refuse, type Refusal } from '../../shared/result'
import type { Context } from './context'
import type { GameEvent } from './events'
import {
  anythingInTheWay,
  findPlayer,
  emit,
  inPlay,
  toolInTheWay,
  type Decision,
  type Playing,
} from './lookup'
import { poolOf, withRefills } from './pools'
import type { Change, Player, Session, State } from './state'

function dealt(player: string, delta: number): Change {
  return { kind: 'personal', player, delta, why: 'dealt' }
}

export function setRules(state: State, command: CommandOf<'setRules'>, context: Context): Decision {
  const { rules: old } = state
  const rules = {
    gmPlays: command.gmPlays ?? old.gmPlays,
    refill: command.refill ?? old.refill,
    currency: command.currency ?? old.currency,
    tokenValue: command.tokenValue ?? old.tokenValue,
    pressure: command.pressure ?? old.pressure,
  }
  return anythingInTheWay(state) ?? emit({ type: 'rulesSet', entry: context.newId(), rules })
}

export function startSession(
  state: State,
  { absent = [] }: CommandOf<'startSession'>,
  context: Context,
): Decision {
  if (state.session) {
    return refuse('session-open', `Session ${state.session.number} is still open. End it first.`)
  }
  for (const id of absent) {
    const found = findPlayer(state, id)
    if (!found.ok) return found
  }
  const seated = state.players.filter((player) => !player.retired)
  const dealtIn = seated.filter(
    ({ id, gm }) => !absent.includes(id) && (state.rules.gmPlays || !gm),
  )
  if (dealtIn.length === 0) {
    return refuse('no-players', 'There is nobody to deal to. Add a player, or mark one as present.')
  }
  return emit({
    type: 'sessionStarted',
    entry: context.newId(),
    number: state.sessions + 1,
    away: seated.map(({ id }) => id).filter((id) => absent.includes(id)),
    changes: dealtIn.map(({ id }) => dealt(id, dealtIn.length)),
  })
}

export function endSession(state: Playing, _: unknown, context: Context): Decision {
  return anythingInTheWay(state) ?? emit({ type: 'sessionEnded', entry: context.newId() })
}

export function withPresence(session: Session, player: string, present: boolean): Session {
  const others = session.away.filter((id) => id !== player)
  return { ...session, away: present ? others : [...others, player] }
}

/** While a tool is open the table stays as it is, except for the voters of a Proposal. */
export function presenceFixed(state: State, player: string): Refusal | null {
  const { tool } = state
  const mayMove = tool?.kind === 'proposal' && !tool.givers && tool.player !== player
  return mayMove ? null : toolInTheWay(state)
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
    ? [...pools.map((pool) => dealt(pool.player, 1)), dealt(player.id, pools.length + 1)]
    : []
  const moved = { ...state, session: withPresence(state.session, player.id, present) }
  const changes = withRefills(moved, deal, player.id)
  return { type: 'presenceSet', entry: context.newId(), player: player.id, present, changes }
}

export function setPresence(
  state: Playing,
  { player, present }: CommandOf<'setPresence'>,
  context: Context,
): Decision {
  const found = inPlay(findPlayer(state, player))
  if (!found.ok) return found
  if (present !== state.session.away.includes(player)) {
    return refuse('no-change', `${found.value.name} is already ${present ? 'present' : 'away'}.`)
  }
  return presenceFixed(state, player) ?? emit(presenceEvent(state, found.value, present, context))
}
