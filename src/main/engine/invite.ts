import type { CommandOf } from '../../shared/commands'
import type { InviteOutcome } from '../../shared/game'
import { refuse } from '../../shared/result'
import { poolUnits } from '../../shared/words'
import type { Context } from './context'
import { emit, playerName, type Decision, type Playing } from './lookup'
import { afterChanges, poolOf, findHolder, withRefills } from './pools'
import type { Change, Invite } from './state'
import { checkSubject } from './subject'

const NO_INVITE = refuse('no-invite', 'No Invite is open.')
const NO_ANSWER = refuse('no-answer', 'Nobody has answered yet.')

export function invite(state: Playing, command: CommandOf<'invite'>, context: Context): Decision {
  const subject = checkSubject(state, command, context)
  return subject.ok ? emit({ type: 'inviteOpened', subject: subject.value }) : subject
}

export function answer(state: Playing, { player, text = '' }: CommandOf<'answer'>): Decision {
  if (state.tool?.kind !== 'invite') return NO_INVITE
  const answerer = findHolder(state, player)
  if (!answerer.ok) return answerer
  if (player === state.tool.player) {
    return refuse('own-invite', `${answerer.value.name} asked, so someone else must answer.`)
  }
  return emit({ type: 'inviteAnswered', player, text })
}

function oneDie(state: Playing, from: string, to: string): Change[] {
  const payment: Change[] = [
    { kind: 'personal', player: from, delta: -1, why: 'paid' },
    { kind: 'personal', player: to, delta: 1, why: 'paid' },
  ]
  return withRefills(state, payment, from)
}

export function suggest(state: Playing, { text = '', accepted }: CommandOf<'suggest'>): Decision {
  const { tool } = state
  if (tool?.kind !== 'invite') return NO_INVITE
  if (!tool.answer) return NO_ANSWER
  const { session } = afterChanges(state, oneDie(state, tool.player, tool.answer.player))
  if (accepted && poolOf(session, tool.player) === 0) {
    return refuse(
      'cannot-pay',
      `${playerName(state, tool.player)} has only ${poolUnits(1, state.rules.currency)} and the ` +
        'Collective Pool is empty, so they cannot pay for an accepted change.',
    )
  }
  return emit({ type: 'changeSuggested', text, accepted })
}

export function inviteOutcome({ suggestion }: Invite): InviteOutcome {
  return suggestion?.accepted ? 'changed' : 'answered'
}

/** The inviter may refill between the two dice, so each is a payment of its own. */
export function inviteCost(state: Playing, { player, answer, suggestion }: Invite): Change[] {
  if (!answer) return []
  const first = oneDie(state, player, answer.player)
  if (!suggestion?.accepted) return first
  return [...first, ...oneDie(afterChanges(state, first), player, answer.player)]
}

export function acceptInvite(
  state: Playing,
  open: Invite,
  { text = '' }: CommandOf<'accept'>,
  context: Context,
): Decision {
  if (!open.answer) return NO_ANSWER
  return emit({
    type: 'inviteSettled',
    entry: context.newId(),
    outcome: inviteOutcome(open),
    wording: text,
    changes: inviteCost(state, open),
  })
}
