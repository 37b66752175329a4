import type { CommandOf } from '../../shared/commands'
import type { ProposalOutcome } from '../../shared/game'
import { ok, refuse, type Result } from '../../shared/result'
import type { Context } from './context'
import { emit, type Decision, type Playing } from './lookup'
import { poolOf, findHolder, holders, withRefills } from './pools'
import { facesIn, stillWaiting } from './slots'
import type { Change, Proposal } from './state'
import { checkSubject } from './subject'

export function propose(state: Playing, command: CommandOf<'propose'>, context: Context): Decision {
  const subject = checkSubject(state, command, context)
  if (!subject.ok) return subject
  const { replace = false } = command
  if (replace && subject.value.isNew) {
    return refuse('not-applicable', '“replace” needs the “element” whose wording it replaces.')
  }
  return emit({ type: 'proposalOpened', subject: subject.value, replace })
}

function openVote({ tool }: Playing): Result<Proposal> {
  if (tool?.kind !== 'proposal') return refuse('no-proposal', 'No Proposal is open.')
  return tool.givers
    ? refuse('vote-closed', 'The vote has been called. Undo to reopen it.')
    : ok(tool)
}

export function vote(state: Playing, command: CommandOf<'withhold' | 'agree'>): Decision {
  const proposal = openVote(state)
  if (!proposal.ok) return proposal
  const voter = findHolder(state, command.player)
  if (!voter.ok) return voter
  const { id: player, name } = voter.value
  if (player === proposal.value.player) {
    return refuse('own-proposal', `This is ${name}’s own Proposal, so they have no vote.`)
  }
  const withholds = command.type === 'withhold'
  const counter = (withholds && command.counter) || ''
  return emit({ type: 'voteCast', vote: { player, withholds, counter } })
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

export function proposalCost(state: Playing, proposal: Proposal): Change[] {
  const givers = giversOf(state, proposal)
  const payment: Change[] = [
    ...givers.map((player): Change => ({ kind: 'personal', player, delta: -1, why: 'paid' })),
    { kind: 'collective', delta: givers.length, why: 'paid' },
  ]
  return withRefills(state, payment, proposal.player)
}

export function proposalOutcome(proposal: Proposal): ProposalOutcome {
  return !isContested(proposal) || facesIn(proposal.slots.d6).includes(6) ? 'passed' : 'amended'
}

function settled(state: Playing, proposal: Proposal, wording: string, context: Context): Decision {
  return emit({
    type: 'proposalSettled',
    entry: context.newId(),
    outcome: proposalOutcome(proposal),
    wording,
    changes: proposalCost(state, proposal),
  })
}

export function call(state: Playing, _: unknown, context: Context): Decision {
  const proposal = openVote(state)
  if (!proposal.ok) return proposal
  if (!isContested(proposal.value)) return settled(state, proposal.value, '', context)
  return emit({ type: 'voteCalled', givers: giversOf(state, proposal.value) })
}

export function acceptProposal(
  state: Playing,
  proposal: Proposal,
  { text = '' }: CommandOf<'accept'>,
  context: Context,
): Decision {
  if (!proposal.givers) return refuse('vote-open', 'Call the vote first.')
  return stillWaiting(proposal.slots) ?? settled(state, proposal, text, context)
}
