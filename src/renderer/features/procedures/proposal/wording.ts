import type { ProposalView } from '../../../../shared/procedures/proposal'
import { listOf, onePoolUnit } from '../../../../shared/text/words'
import { useTable } from '../../../client/stores/table'
import type { Heading, Reminder } from '../../../ui/fields/choice'
import { saidBefore, type Said } from '../tool'

export function votingReminder(): Reminder {
  const one = onePoolUnit(useTable().game.rules.currency)
  return {
    rule: `To agree, pay ${one}. To withhold it, say what should be different if no 6 comes up.`,
    house: 'With no objection, it passes without a throw.',
  }
}

export const CONTESTED_REMINDER: Reminder = {
  rule: 'With a 6, the idea stands as it is. With none, the table rewords it to meet the objections.',
  house: 'The proposer’s own die is thrown too.',
}

export function objections({ votes }: ProposalView): ProposalView['votes'] {
  return votes.filter(({ withholds }) => withholds)
}

export function proposalHeading(proposal: ProposalView): Heading {
  const { playerName } = useTable()
  const name = playerName(proposal.player)
  const about = { over: 'Proposal', quote: proposal.text }
  if (proposal.voting) return { ...about, title: `${name} proposes. Does anyone withhold?` }
  if (proposal.waiting) {
    return { ...about, title: `${name} throws ${proposal.dice.length} d6, and needs one 6` }
  }
  if (proposal.outcome === 'passed') return { ...about, title: `It stands as ${name} described it` }
  const objectors = objections(proposal).map(({ player }) => playerName(player))
  return { ...about, title: `Reword it to suit ${listOf(objectors)}` }
}

export function proposalSaid(proposal: ProposalView): Said[] {
  const { playerName } = useTable()
  return [
    ...saidBefore(proposal),
    ...objections(proposal).map(({ player, counter }) => ({
      who: `${playerName(player)} withholds`,
      text: counter,
    })),
  ]
}
