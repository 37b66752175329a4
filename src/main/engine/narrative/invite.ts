/** Invite: a player asks a question about the world, and pays whoever answers. */
import type { CommandOf } from '../../../shared/commands'
import type { InviteOutcome } from '../../../shared/game'
import { refuse, type Refusal } from '../../../shared/result'
import { poolUnits } from '../../../shared/text/words'
import { NO_DICE } from '../dice/slots'
import { swapId } from '../immutable'
import { playerName } from '../lookup'
import { emit, inSession, type Commands, type Decision, type Effects } from '../rule'
import type { Change, Context, GameEvent, Invite, Playing, Reassignment } from '../types'
import { afterChanges, findHolder, findPayer, poolOf, withRefills } from './pools'
import { checkSubject, subjectObstacle } from './subject'
import { toolOpened, toolSettled, withTool, type ToolRules } from './tool'

const WHAT = 'an Invite'
const NO_INVITE = refuse('no-invite', 'No Invite is open.')
const NO_ANSWER = refuse('no-answer', 'Nobody has answered yet.')

function invite(state: Playing, command: CommandOf<'invite'>, context: Context): Decision {
  const subject = checkSubject(state, { ...command, text: command.question }, context, WHAT)
  if (!subject.ok) return subject
  const replace = command.replace && { replace: true }
  return emit({ type: 'inviteOpened', id: context.newId(), subject: subject.value, ...replace })
}

export function answererRefusal(state: Playing, player: string): Refusal | null {
  if (state.tool?.kind !== 'invite') return NO_INVITE
  const answerer = findHolder(state, player)
  if (!answerer.ok) return answerer
  if (player !== state.tool.player) return null
  return refuse('own-invite', `${answerer.value.name} asked, so someone else must answer.`)
}

function transfer(from: string, to: string, dice: number): Change[] {
  return [
    { kind: 'personal', player: from, delta: -dice, why: 'paid' },
    { kind: 'personal', player: to, delta: dice, why: 'paid' },
  ]
}

function payOneDie(state: Playing, from: string, to: string): Change[] {
  return withRefills(state, transfer(from, to, 1), from)
}

function secondDieRefusal(state: Playing, asker: string, answerer: string): Refusal | null {
  const { session } = afterChanges(state, payOneDie(state, asker, answerer))
  if (poolOf(session, asker) !== 0) return null
  return refuse(
    'cannot-pay',
    `${playerName(state, asker)} has only ${poolUnits(1, state.rules.currency)} and the ` +
      'Collective Pool is empty, so they cannot pay for an accepted change.',
  )
}

function answer(state: Playing, { player, text, keep }: CommandOf<'answer'>): Decision {
  const { tool } = state
  if (tool?.kind !== 'invite') return NO_INVITE
  const refusal = answererRefusal(state, player)
  if (refusal) return refusal
  if (!keep) return emit({ type: 'inviteAnswered', player, text: text ?? '' })
  if (!tool.answer) return NO_ANSWER
  const answered: GameEvent = { type: 'inviteAnswered', player, text: text ?? tool.answer.text }
  if (!tool.suggestion) return emit(answered)
  const unpaid = tool.suggestion.accepted ? secondDieRefusal(state, tool.player, player) : null
  return unpaid ?? emit(answered, { type: 'changeSuggested', ...tool.suggestion })
}

function suggest(state: Playing, command: CommandOf<'suggest'>): Decision {
  const { tool } = state
  if (tool?.kind !== 'invite') return NO_INVITE
  if (!tool.answer) return NO_ANSWER
  const { accepted, text = tool.suggestion?.open ? tool.suggestion.text : '' } = command
  const open = command.open && !accepted && { open: true as const }
  const unpaid = accepted ? secondDieRefusal(state, tool.player, tool.answer.player) : null
  return unpaid ?? emit({ type: 'changeSuggested', text, accepted, ...open })
}

function outcomeOf({ suggestion }: Invite): InviteOutcome {
  return suggestion?.accepted ? 'changed' : 'answered'
}

/** The inviter may refill between the two dice, so each is a payment of its own. */
function cost(state: Playing, { player, answer, suggestion }: Invite): Change[] {
  if (!answer) return []
  const first = payOneDie(state, player, answer.player)
  if (!suggestion?.accepted) return first
  return [...first, ...payOneDie(afterChanges(state, first), player, answer.player)]
}

/** The asker and the answerer can change places. */
function applyReassignment(open: Invite, { from, to }: Reassignment): Invite {
  const answer = open.answer && { ...open.answer, player: swapId(open.answer.player, from, to) }
  return { ...open, player: swapId(open.player, from, to), answer }
}

function reassign(state: Playing, open: Invite, { from, to }: Reassignment): Decision {
  const { player, answer, suggestion } = applyReassignment(open, { from, to })
  const payer = findPayer(state, player, WHAT)
  if (!payer.ok) return payer
  const unpaid =
    answer && suggestion?.accepted ? secondDieRefusal(state, player, answer.player) : null
  return unpaid ?? emit({ type: 'toolReassigned', from, to })
}

export const inviteRules: ToolRules<Invite> = {
  settledBy: 'inviteSettled',
  noDice: refuse('no-dice', 'An Invite rolls no dice.'),
  stage: ({ answer }) => (answer ? 'answered' : 'asked'),
  review: (state, open) => ({
    waiting: null,
    odds: null,
    outcome: open.answer && outcomeOf(open),
    cost: cost(state, open),
  }),
  accept(state, open, { entry, text: wording }) {
    if (!open.answer) return NO_ANSWER
    if (open.suggestion?.open) {
      const name = playerName(state, open.answer.player)
      return refuse('no-answer', `${name} has yet to say whether they take the change.`)
    }
    const changes = cost(state, open)
    return emit({ type: 'inviteSettled', entry, outcome: outcomeOf(open), wording, changes })
  },

  players: ({ player, answer }) => (answer ? [player, answer.player] : [player]),
  withoutPlayer: (open, gone) =>
    open.answer?.player === gone ? { ...open, answer: null, suggestion: null } : open,

  reassign,
  applyReassignment,

  mustFinishRefusal: () => null,
  obstacle: (state, open, log) => subjectObstacle(state, open, log, WHAT),
  dropUnpaid: (state, { player, answer, suggestion }) =>
    answer && suggestion?.accepted && secondDieRefusal(state, player, answer.player)
      ? [{ type: 'suggestionDropped' }]
      : [],

  refund({ session }, { player, answer, suggestion }) {
    if (!answer || poolOf(session, player) === undefined) return []
    const dice = Math.min(suggestion?.accepted ? 2 : 1, poolOf(session, answer.player) ?? 0)
    return dice === 0 ? [] : transfer(answer.player, player, dice)
  },
}

export const inviteCommands = {
  invite: { decide: inSession(invite), relies: 'prompt' },
  // An answer or a suggestion could overwrite what somebody else has just said.
  answer: { decide: inSession(answer), relies: 'activity' },
  suggest: {
    decide: inSession(suggest),
    relies: 'activity',
    // From a seat, only the answerer may send it, to accept or reject the suggestion unchanged.
    seat: ({ tool }, { text, open }, player) =>
      tool?.kind === 'invite' &&
      tool.answer?.player === player &&
      tool.suggestion?.open === true &&
      (text ?? tool.suggestion.text) === tool.suggestion.text &&
      !open,
  },
} satisfies Commands

export const inviteEffects = {
  inviteOpened: (state, { id, subject, replace }) =>
    toolOpened(state, {
      kind: 'invite',
      id,
      ...subject,
      ...(replace && { replace }),
      answer: null,
      suggestion: null,
      slots: NO_DICE,
    }),
  inviteAnswered: (state, { player, text }) =>
    withTool(state, 'invite', () => ({ answer: { player, text }, suggestion: null })),
  changeSuggested: (state, { text, accepted, open }) =>
    withTool(state, 'invite', () => ({ suggestion: { text, accepted, ...(open && { open }) } })),
  suggestionDropped: (state) => withTool(state, 'invite', () => ({ suggestion: null })),
  inviteSettled: (state, event) => toolSettled(state, 'invite', event),
} satisfies Effects
