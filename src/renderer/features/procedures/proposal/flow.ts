import { underName } from '../../../../shared/world/links'
import type { ProposalView } from '../../../../shared/procedures/proposal'
import type { Listed } from '../../../../shared/world'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { yesOrNo } from '../../../ui/fields/choice'
import { hasPhone } from '../../phones/flow'
import { askPlayer } from '../../play/flows/people'
import { choose, write } from '../../questions/questions'
import type { KeyedText, PlayerRole, ToolFlows } from '../flows'
import { writeIdea } from '../idea'
import { objections } from './wording'

/** With a page, the Proposal adds a fact to it. With its `wording` too, it rewords the page. */
export async function propose(page?: Listed, wording?: string): Promise<void> {
  const replace = wording !== undefined
  const about = { over: 'Proposal', quote: page && underName(page.name, page.excerpt) }
  const player = await askPlayer({ ...about, title: 'Who proposes?' }, 'pay')
  const name = useTable().playerName(player)
  const title = !page
    ? `What does ${name} propose?`
    : replace
      ? `How would ${name} reword it?`
      : `What does ${name} add to it?`
  await writeIdea(
    { ...about, title, again: () => propose(page, wording) },
    page,
    (text, subject) => ({ type: 'propose', player, text, ...subject, replace }),
    {
      reach: 'public',
      draft: `propose:${page?.id}:${replace}`,
      said: () => wording,
      leftovers: ['proposal'],
    },
  )
}

function voteOf(player: string): ProposalView['votes'][number] | undefined {
  const { tool } = useTable().game
  return tool?.kind === 'proposal' ? tool.votes.find((each) => each.player === player) : undefined
}

function counter(proposal: ProposalView, player: string): Promise<void> {
  const over = 'Counter-proposal'
  const title = `${useTable().playerName(player)}, what should be different if no 6 comes up?`
  const again = async (): Promise<void> =>
    counter(proposal, await askPlayer({ over, title: 'Who withholds?' }, 'vote'))
  return write(
    { over, title, quote: proposal.text, again },
    (text) =>
      (voteOf(player)?.withholds && voteOf(player)?.counter === text) ||
      useHost().play({ type: 'withhold', player, counter: text }),
    {
      draft: `${proposal.id}:counter`,
      said: () => voteOf(player)?.counter,
      leftovers: [`counter:${player}`, 'counter'],
      open: { flow: 'counter', activity: proposal.id, who: player },
    },
  )
}

/** Asks first, because the objection may have arrived from a phone just before the GM's key. */
function agreesAfterAll(player: string): Promise<boolean> {
  const title = `${useTable().playerName(player)} has withheld. Do they agree after all?`
  const heading = { over: 'Proposal', title, quote: voteOf(player)?.counter }
  return choose(heading, yesOrNo('the objection goes', 'it stands'))
}

export async function vote(proposal: ProposalView, player: string): Promise<unknown> {
  if (!voteOf(player)?.withholds) return counter(proposal, player)
  if (hasPhone(player) && !(await agreesAfterAll(player))) return
  return useHost().play({ type: 'agree', player })
}

export const proposalFlows: ToolFlows<ProposalView> = {
  leftovers: ({ text, votes }) => [
    ['proposal', text],
    ...votes.map(({ player, counter }): KeyedText => [`counter:${player}`, counter]),
  ],
  parts: (tool) => [
    [tool.player, 'proposes', 'pay'],
    ...objections(tool).map(({ player }): PlayerRole => [player, 'withholds', 'vote']),
  ],
  async reopen(tool, flow, who) {
    if (flow === 'counter' && tool.voting) await counter(tool, who)
  },
}
