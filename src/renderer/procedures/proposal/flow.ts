import type { WorldElement } from '../../../shared/log'
import type { ProposalView } from '../../../shared/procedures/proposal'
import { write } from '../../ask/questions'
import { askPlayer } from '../../flows/people'
import { useHost } from '../../stores/host'
import { useTable } from '../../stores/table'
import { filing } from '../tool'

/** Given an element of the World, it adds to its wording, or replaces it. */
export async function propose(element?: WorldElement, replace = false): Promise<void> {
  const about = { over: 'Proposal', quote: element?.wording }
  const player = await askPlayer({ ...about, title: 'Who proposes?' }, 'pay')
  const name = useTable().playerName(player)
  const title = !element
    ? `What does ${name} propose?`
    : replace
      ? `How would ${name} change it?`
      : `What does ${name} add to it?`
  await write(
    { ...about, title },
    (text, kind) =>
      useHost().play({ type: 'propose', player, text, kind, element: element?.id, replace }),
    {
      ...filing(element),
      draft: `propose:${element?.id}:${replace}`,
      text: replace ? element?.wording : '',
    },
  )
}

export async function vote(proposal: ProposalView, player: string): Promise<void> {
  const host = useHost()
  if (proposal.votes.some((each) => each.player === player && each.withholds)) {
    await host.play({ type: 'agree', player })
    return
  }
  const title = `What would ${useTable().playerName(player)} rather have?`
  await write(
    { over: 'Counter-proposal', title, quote: proposal.text },
    (counter) => host.play({ type: 'withhold', player, counter }),
    { draft: `${proposal.id}:counter:${player}` },
  )
}
