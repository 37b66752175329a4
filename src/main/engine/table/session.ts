/** The table's settings, and starting and ending a session. Starting one deals the pools. */
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/result'
import { anythingInTheWay, findPlayer } from '../lookup'
import { dealDice } from '../narrative/pools'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { Context, GameEvent, Playing, State } from '../types'
import { withChanges } from './ledger'

function setRules(state: State, command: CommandOf<'setRules'>, context: Context): Decision {
  const { rules: old } = state
  const rules = {
    plays: command.plays ?? old.plays,
    gmPlays: command.gmPlays ?? old.gmPlays,
    refill: command.refill ?? old.refill,
    currency: command.currency ?? old.currency,
    tokenValue: command.tokenValue ?? old.tokenValue,
    pressure: command.pressure ?? old.pressure,
    ...((command.appDice ?? old.appDice) && { appDice: true as const }),
  }
  return anythingInTheWay(state) ?? emit({ type: 'rulesSet', entry: context.newId(), rules })
}

function startSession(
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
    changes: dealtIn.map(({ id }) => dealDice(id, dealtIn.length)),
    ...(context.zone && { zone: context.zone }),
  })
}

function endSession(state: Playing, command: CommandOf<'endSession'>, context: Context): Decision {
  const entry = context.newId()
  const { title, summary } = command
  const opening = title === undefined ? undefined : context.log.openingOf(state.session.number)
  const write = (of?: string, text?: string): GameEvent[] =>
    of === undefined || text === undefined ? [] : [{ type: 'entryEdited', of, field: 'text', text }]
  const ended: GameEvent = {
    type: 'sessionEnded',
    entry,
    ...(command.endScene && { endsScene: true }),
  }
  return (
    anythingInTheWay(state) ?? emit(...write(opening?.id, title), ended, ...write(entry, summary))
  )
}

export const sessionCommands = {
  setRules: { decide: setRules, relies: 'prompt' },
  startSession: { decide: startSession, relies: 'prompt' },
  endSession: { decide: inSession(endSession), relies: 'prompt' },
} satisfies Commands

export const sessionEffects = {
  rulesSet: (state, { rules }) => updateState(state, { rules }),
  sessionStarted(state, { number, away, changes }) {
    if (state.session || number !== state.sessions + 1) impossible('that session is out of turn')
    const { gmPlays } = state.rules
    const session = { number, gmPlays, pools: [], away, collective: 0, removed: 0 }
    return withChanges(updateState(state, { sessions: number, session }), changes)
  },
  sessionEnded(state) {
    if (!state.session || anythingInTheWay(state)) impossible('the session cannot end now')
    return updateState(state, { session: null })
  },
} satisfies Effects
