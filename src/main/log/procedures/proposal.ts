import type { ProposalOutcome } from '../../../shared/game'
import { listOf } from '../../../shared/words'
import { written } from '../../engine/context'
import { playerName } from '../../engine/lookup'
import { slotsToday } from '../../engine/procedures/proposal'
import { openTool } from '../../engine/procedures/tool'
import type { EventOf, Proposal, ProposalEvents, Vote } from '../../engine/types'
import { tellChanges } from '../changes'
import {
  closing,
  mainText,
  sideText,
  type EntryContent,
  type EntryContext,
  type StepNames,
} from '../context'
import { shownDice, tellCorrections } from '../dice'
import { verbFor } from '../prose'
import type { LogRecord } from '../record'
import { altered, payers, tellToolAmendments, topic, type ToolLog } from './tool'

function objections({ votes }: Proposal): Vote[] {
  return votes.filter(({ withholds }) => withholds)
}

/** A final wording belongs to the outcome that it was written for, and lapses with it. */
function resultOf({ event, overlays }: LogRecord): {
  outcome: ProposalOutcome
  wording: string
  lapsed: string
} {
  let { outcome } = event as EventOf<'proposalSettled'>
  const wordings = { passed: '', amended: '', [outcome]: 'wording' in event ? event.wording : '' }
  for (const each of overlays ?? []) {
    if (each.type === 'proposalAmended') outcome = each.outcome
    if (each.type === 'entryEdited' && each.field === 'wording') wordings[outcome] = each.text
  }
  const lapsed = wordings[outcome === 'passed' ? 'amended' : 'passed']
  return { outcome, wording: wordings[outcome].trim(), lapsed: lapsed.trim() }
}

export function awaitsWording(record: LogRecord): boolean {
  const { event, overlays } = record
  if (event.type !== 'proposalSettled' || (event.outcome === 'passed' && !overlays)) return false
  const { outcome, wording } = resultOf(record)
  return outcome === 'amended' && wording === ''
}

export function tellProposal(
  context: EntryContext,
  event: EventOf<'proposalSettled'>,
): EntryContent {
  const { at, record } = context
  const proposal = openTool(at, 'proposal')
  const { outcome, wording, lapsed } = resultOf(record)
  const against = objections(proposal)
  const names = against.map(({ player }) => playerName(at, player))
  const withhold = `${listOf(names)} ${verbFor(names, 'withholds', 'withhold')}`
  const six = outcome === 'passed' ? 'but a 6 comes up' : 'and no 6 comes up'
  const thrown = shownDice(at, slotsToday(record, proposal))
  const dice = thrown.map((die) => ({ ...die, read: die.face === 6 }))
  const aim = proposal.isNew ? '' : proposal.replace ? 'a change to ' : 'more about '
  return {
    headline: `${playerName(at, proposal.player)} proposes ${aim}${topic(context, proposal)}`,
    texts: [
      mainText(context, 'Proposal', proposal.text),
      ...against.map(({ player, counter }, n) =>
        sideText(context, `counter:${player}`, `${names[n]}’s counter-proposal`, counter),
      ),
      closing({ ...sideText(context, 'wording', 'Final wording'), text: wording }),
    ],
    dice,
    outcome,
    details: [
      against.length > 0 ? `${withhold}, ${six}.` : 'Everyone agrees.',
      ...tellCorrections(dice),
      ...tellToolAmendments(record, event.outcome),
      ...(lapsed ? [`The wording “${lapsed}” no longer holds.`] : []),
    ],
    changes: tellChanges(at, event.changes),
  }
}

export const proposalLog: ToolLog<Proposal> = {
  leads: ({ player }) => [player],
  others: (proposal) => objections(proposal).map(({ player }) => player),
  replaces: ({ replace }) => replace,
  credit(record, proposal, today) {
    const by = `${proposal.replace ? 'Reworded' : 'Proposed'} by ${playerName(today, proposal.player)}`
    const objectors = objections(proposal).map(({ player }) => playerName(today, player))
    return resultOf(record).outcome === 'amended' ? `${by}, amended for ${listOf(objectors)}` : by
  },
  wording(record, proposal) {
    const { outcome, wording } = resultOf(record)
    const counters = (outcome === 'amended' ? objections(proposal) : []).map(
      ({ player, counter }) => written(record, `counter:${player}`, counter),
    )
    return wording || altered(written(record, 'text', proposal.text), 'Amended', counters)
  },
}

export const proposalSteps: StepNames<keyof ProposalEvents> = {
  proposalOpened: ({ subject }, { player }) => `opening ${player(subject.player)}’s Proposal`,
  voteCast: ({ vote }, { player }) =>
    `${player(vote.player)} ${vote.withholds ? 'withholding' : 'agreeing'}`,
  votesLapsed: () => 'rewording the Proposal',
  voteCalled: () => 'calling the vote',
  proposalSettled: ({ changes }, names) => `${payers(names, changes)} Proposal`,
  proposalAmended: () => 'putting a Proposal right',
}
