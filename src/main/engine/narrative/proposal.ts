/** Proposal: a player describes something for the world, and the others agree or withhold. */
import type { CommandOf } from '../../../shared/commands'
import type { ProposalOutcome } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { chanceOfASix } from '../dice/odds'
import {
  emptySlots,
  facesIn,
  hasBegun,
  missingDice,
  missingFacesRefusal,
  NO_DICE,
} from '../dice/slots'
import { playerName } from '../lookup'
import { newEntryId } from '../past-entries'
import { emit, inSession, unchanged, type Commands, type Decision, type Effects } from '../rule'
import type {
  Change,
  Context,
  PastEntry,
  Playing,
  Proposal,
  Reassignment,
  Slots,
  State,
  Vote,
} from '../types'
import { findHolder, findPayer, holders, inTurnFrom, poolOf, withRefills } from './pools'
import { checkSubject, subjectObstacle, wordingKey } from './subject'
import { amendDice, toolOpened, toolSettled, withTool, type ToolRules } from './tool'

const WHAT = 'a Proposal'
const VOTE_OPEN = refuse('vote-open', 'Call the vote first.')

function propose(state: Playing, command: CommandOf<'propose'>, context: Context): Decision {
  const subject = checkSubject(state, command, context, WHAT)
  if (!subject.ok) return subject
  const { replace = false } = command
  return emit({ type: 'proposalOpened', id: context.newId(), subject: subject.value, replace })
}

function openVote({ tool }: Playing): Result<Proposal> {
  if (tool?.kind !== 'proposal') return refuse('no-proposal', 'No Proposal is open.')
  return tool.givers
    ? refuse('vote-closed', 'The vote has been called. Undo to reopen it.')
    : ok(tool)
}

export function voterRefusal(state: Playing, player: string): Refusal | null {
  const proposal = openVote(state)
  if (!proposal.ok) return proposal
  const voter = findHolder(state, player)
  if (!voter.ok) return voter
  if (player !== proposal.value.player) return null
  return refuse('own-proposal', `This is ${voter.value.name}’s own Proposal, so they have no vote.`)
}

function voteOf({ tool }: State, { player }: { player: string }): Vote | undefined {
  return tool?.kind === 'proposal' ? tool.votes.find((each) => each.player === player) : undefined
}

function vote(
  state: Playing,
  command: CommandOf<'withhold' | 'agree'>,
  { seat }: Context,
): Decision {
  const { player } = command
  const withholds = command.type === 'withhold'
  const counter = (withholds ? command.counter : voteOf(state, command)?.counter) ?? ''
  const cast: Vote = { player, withholds, counter, ...(seat && { bySeat: true }) }
  return voterRefusal(state, player) ?? emit({ type: 'voteCast', vote: cast })
}

/** Players who voted by phone are asked again. The others heard the new words at the table. */
function onReworded({ votes, givers, slots }: Proposal): Decision {
  const standing = votes.filter(({ bySeat, stale }) => bySeat && !stale)
  if (standing.length === 0) return emit()
  if (!givers || !hasBegun(slots)) return emit({ type: 'votesLapsed' })
  return refuse(
    'vote-closed',
    'The dice have been thrown for the words that were voted on. Put the change in the final wording.',
  )
}

export function isContested(proposal: Proposal): boolean {
  return proposal.votes.some((each) => each.withholds)
}

/** Who puts in a die: the proposer, and every other holder who has one and does not withhold it. */
export function giversOf(state: Playing, proposal: Proposal): string[] {
  if (proposal.givers) return proposal.givers
  const gives = (id: string): boolean =>
    id !== proposal.player &&
    poolOf(state.session, id) !== 0 &&
    !proposal.votes.some((each) => each.player === id && each.withholds)
  return [proposal.player, ...holders(state).filter(gives)]
}

/** Moves one die from each player to the Collective Pool, or back again if `way` is -1. */
function payment(players: string[], way: 1 | -1): Change[] {
  if (players.length === 0) return []
  return [
    ...players.map((player): Change => ({ kind: 'personal', player, delta: -way, why: 'paid' })),
    { kind: 'collective', delta: way * players.length, why: 'paid' },
  ]
}

function cost(state: Playing, proposal: Proposal): Change[] {
  return withRefills(state, payment(giversOf(state, proposal), 1), proposal.player)
}

function outcomeOf(proposal: Proposal): ProposalOutcome {
  return !isContested(proposal) || facesIn(proposal.slots.d6).includes(6) ? 'passed' : 'amended'
}

function settle(state: Playing, proposal: Proposal, entry: string, wording: string): Decision {
  const changes = cost(state, proposal)
  return emit({ type: 'proposalSettled', entry, outcome: outcomeOf(proposal), wording, changes })
}

function call(state: Playing, { id }: CommandOf<'call'>, context: Context): Decision {
  const proposal = openVote(state)
  if (!proposal.ok) return proposal
  if (isContested(proposal.value)) {
    return emit({ type: 'voteCalled', givers: giversOf(state, proposal.value) })
  }
  const entry = newEntryId(context, id)
  return entry.ok ? settle(state, proposal.value, entry.value, '') : entry
}

/** A settled Proposal's dice, after any amendment. */
export function currentSlots({ overlays }: PastEntry, proposal: Proposal): Slots {
  return overlays?.findLast((each) => each.type === 'proposalAmended')?.slots ?? proposal.slots
}

function amend(past: PastEntry, proposal: Proposal, command: CommandOf<'amend'>): Decision {
  if (!isContested(proposal)) {
    return refuse('not-applicable', 'Everyone agreed to that Proposal, so it has no dice to amend.')
  }
  const { character, outcome, consequence, text = '' } = command
  if ((character ?? outcome ?? consequence) !== undefined) {
    return refuse('not-applicable', 'Only the “d6” of a Proposal can be amended.')
  }
  const old = currentSlots(past, proposal)
  const slots = amendDice(proposal, old, command)
  if (!slots.ok) return slots
  if (slots.value === old) return refuse('no-change', 'Those are the faces that it has.')
  const result = outcomeOf({ ...proposal, slots: slots.value })
  return emit({ type: 'proposalAmended', of: past.id, slots: slots.value, outcome: result, text })
}

function applyReassignment(proposal: Proposal, { from, to, givers }: Reassignment): Proposal {
  const votes = proposal.votes.flatMap((cast) => {
    if (cast.player === from) return { player: to, withholds: true, counter: cast.counter }
    return cast.player === to ? [] : cast
  })
  const player = proposal.player === from ? to : proposal.player
  return { ...proposal, player, votes, givers: givers ?? null }
}

function reassign(state: Playing, proposal: Proposal, { from, to }: Reassignment): Decision {
  const name = playerName(state, to)
  const proposes = proposal.player === from
  if (!proposes && !voteOf(state, { player: from })?.withholds) {
    return refuse('not-applicable', `${playerName(state, from)} neither proposes nor withholds.`)
  }
  if (proposal.player === to) return refuse('own-proposal', `This is ${name}’s own Proposal.`)
  if (voteOf(state, { player: to })?.withholds) {
    return refuse('not-applicable', `${name} withholds already.`)
  }
  const payer = proposes ? findPayer(state, to, WHAT) : null
  if (payer && !payer.ok) return payer
  if (!proposal.givers) return emit({ type: 'toolReassigned', from, to })
  const givers = giversOf(state, applyReassignment(proposal, { from, to }))
  if (givers.length === proposal.givers.length) {
    return emit({ type: 'toolReassigned', from, to, givers })
  }
  return refuse(
    'vote-closed',
    'That would change how many dice are thrown. Undo to reopen the vote.',
  )
}

export const proposalRules: ToolRules<Proposal> = {
  settledBy: 'proposalSettled',
  noDice: VOTE_OPEN,
  stage(proposal) {
    // The stage includes the wording, so that a vote on an earlier wording is refused.
    if (!proposal.givers) return `voting on ${wordingKey(proposal)}`
    return missingDice(proposal.slots) ? 'waiting' : 'review'
  },
  review(state, proposal) {
    const waiting = missingDice(proposal.slots)
    const passed = chanceOfASix(proposal.slots.d6.length)
    return {
      waiting,
      odds: waiting && { passed, amended: 1 - passed },
      outcome: proposal.givers && !waiting ? outcomeOf(proposal) : null,
      cost: cost(state, proposal),
    }
  },
  accept: (state, proposal, { entry, text }) =>
    proposal.givers
      ? (missingFacesRefusal(proposal.slots) ?? settle(state, proposal, entry, text))
      : VOTE_OPEN,

  players: ({ player, votes }) => [player, ...votes.map((each) => each.player)],
  mayComeOrGo: (proposal, player) => !proposal.givers && proposal.player !== player,
  withoutPlayer: (proposal, gone) => ({
    ...proposal,
    votes: proposal.votes.filter(({ player }) => player !== gone),
  }),

  onReworded,
  reassign,
  applyReassignment,

  mustFinishRefusal: ({ givers }) =>
    givers && refuse('vote-closed', 'The vote has been called, so the Proposal cannot wait.'),
  obstacle: (state, proposal, log) => subjectObstacle(state, proposal, log, WHAT),

  amend,
  refund(state, proposal, paid) {
    const gave = (id: string): boolean =>
      paid.some((each) => each.kind === 'personal' && each.player === id && each.delta < 0)
    const givers = inTurnFrom(state, proposal.player).filter(gave)
    return payment(givers.slice(0, state.session.collective), -1)
  },
}

const isOwnVote = (_: unknown, command: { player: string }, seat: string): boolean =>
  command.player === seat

export const proposalCommands = {
  propose: { decide: inSession(propose), relies: 'prompt' },
  withhold: { decide: inSession(vote), relies: 'stage', overwrites: voteOf, seat: isOwnVote },
  agree: { decide: inSession(vote), relies: 'stage', overwrites: voteOf, seat: isOwnVote },
  call: { decide: inSession(call), relies: 'activity' },
} satisfies Commands

export const proposalEffects = {
  proposalOpened: (state, { id, subject, replace }) =>
    toolOpened(state, {
      kind: 'proposal',
      id,
      ...subject,
      replace,
      votes: [],
      givers: null,
      slots: NO_DICE,
    }),
  voteCast: (state, { vote }) =>
    withTool(state, 'proposal', ({ votes }) => ({
      votes: [...votes.filter(({ player }) => player !== vote.player), vote],
    })),
  votesLapsed: (state) =>
    withTool(state, 'proposal', ({ votes }) => ({
      votes: votes.map((cast) => (cast.bySeat ? { ...cast, stale: true } : cast)),
      givers: null,
      slots: NO_DICE,
    })),
  voteCalled: (state, { givers }) =>
    withTool(state, 'proposal', () => ({
      givers,
      slots: emptySlots({ d8: 0, d6: givers.length }),
    })),
  proposalSettled: (state, event) => toolSettled(state, 'proposal', event),
  proposalAmended: unchanged,
} satisfies Effects
