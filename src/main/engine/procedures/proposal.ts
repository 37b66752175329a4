import type { CommandOf } from '../../../shared/commands'
import type { ProposalOutcome } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { newEntryId, type Context, type PastEntry } from '../context'
import type { Booked } from '../events'
import { chanceOfASix } from '../odds'
import { findHolder, holders, inTurnFrom, poolOf, withRefills } from '../pools'
import { emit, inSession, type CommandTable, type Decision, type EffectTable } from '../rule'
import { emptySlots, facesIn, missing, NO_DICE, restated, stillWaiting } from '../slots'
import type { Change, Playing, Slots } from '../state'
import { checkSubject, subjectObstacle, type Subject } from './subject'
import { toolOpened, toolSettled, withTool, type ToolBase, type ToolRules } from './tool'

export interface Vote {
  player: string
  withholds: boolean
  counter: string
}

export interface Proposal extends ToolBase, Subject {
  kind: 'proposal'
  /** It changes the element's wording, and does not just add to it. */
  replace: boolean
  votes: Vote[]
  /** Who put in a die, the proposer first. Null until the vote is called. */
  givers: string[] | null
}

export interface ProposalEvents {
  proposalOpened: { id: string; subject: Subject; replace: boolean }
  voteCast: { vote: Vote }
  /** Only a contested vote: a unanimous one goes straight to `proposalSettled`. */
  voteCalled: { givers: string[] }
  proposalSettled: Booked & { outcome: ProposalOutcome; wording: string }
  proposalAmended: { of: string; slots: Slots; outcome: ProposalOutcome; text: string }
}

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

function vote(state: Playing, command: CommandOf<'withhold' | 'agree'>): Decision {
  const { player } = command
  const withholds = command.type === 'withhold'
  const counter = (withholds && command.counter) || ''
  return (
    voterRefusal(state, player) ?? emit({ type: 'voteCast', vote: { player, withholds, counter } })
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

/** One die from each of these players to the Collective Pool, or with -1 back again. */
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

function settled(state: Playing, proposal: Proposal, entry: string, wording: string): Decision {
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
  return entry.ok ? settled(state, proposal.value, entry.value, '') : entry
}

/** A settled Proposal's dice, after any amendment. */
export function slotsToday({ overlays }: PastEntry, proposal: Proposal): Slots {
  return overlays?.findLast((each) => each.type === 'proposalAmended')?.slots ?? proposal.slots
}

function amend(past: PastEntry, proposal: Proposal, command: CommandOf<'amend'>): Decision {
  if (!isContested(proposal)) {
    return refuse('not-applicable', 'Everyone agreed to that Proposal, so it has no dice to amend.')
  }
  const { d8, d6, character, outcome, consequence, text = '' } = command
  if (d8?.length || (character ?? outcome ?? consequence) !== undefined) {
    return refuse('not-applicable', 'Only the “d6” of a Proposal can be amended.')
  }
  const old = slotsToday(past, proposal)
  if (d6 && d6.length !== old.d6.length) {
    const code = d6.length > old.d6.length ? 'too-many-faces' : 'faces-missing'
    return refuse(code, `That Proposal threw ${old.d6.length} d6. Give all of their faces.`)
  }
  const slots = restated(old, { d6 })
  if (!slots.ok) return slots
  if (slots.value === old) return refuse('no-change', 'Those are the faces that it has.')
  const result = outcomeOf({ ...proposal, slots: slots.value })
  return emit({ type: 'proposalAmended', of: past.id, slots: slots.value, outcome: result, text })
}

export const proposalRules: ToolRules<Proposal> = {
  settledBy: 'proposalSettled',
  noDice: VOTE_OPEN,
  stage: ({ givers, slots }) => (!givers ? 'voting' : missing(slots) ? 'waiting' : 'review'),
  review(state, proposal) {
    const waiting = missing(proposal.slots)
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
      ? (stillWaiting(proposal.slots) ?? settled(state, proposal, entry, text))
      : VOTE_OPEN,

  players: ({ player, votes }) => [player, ...votes.map((each) => each.player)],
  mayMove: (proposal, player) => !proposal.givers && proposal.player !== player,
  without: (proposal, gone) => ({
    ...proposal,
    votes: proposal.votes.filter(({ player }) => player !== gone),
  }),

  pinned: ({ givers }) =>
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

const ownVote = (_: unknown, command: { player: string }, seat: string): boolean =>
  command.player === seat

export const proposalCommands: CommandTable<'propose' | 'withhold' | 'agree' | 'call'> = {
  propose: { decide: inSession(propose), relies: 'prompt' },
  withhold: { decide: inSession(vote), relies: 'stage', seat: ownVote },
  agree: { decide: inSession(vote), relies: 'stage', seat: ownVote },
  call: { decide: inSession(call), relies: 'activity' },
}

export const proposalEffects: EffectTable<keyof ProposalEvents> = {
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
  voteCalled: (state, { givers }) =>
    withTool(state, 'proposal', () => ({
      givers,
      slots: emptySlots({ d8: 0, d6: givers.length }),
    })),
  proposalSettled: (state, event) => toolSettled(state, 'proposal', event),
  proposalAmended: (state) => state,
}
