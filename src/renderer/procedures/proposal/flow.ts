import { underName } from '../../../shared/links'
import type { Listed } from '../../../shared/world'
import type { ProposalView } from '../../../shared/procedures/proposal'
import { write } from '../../ask/questions'
import { askPlayer } from '../../flows/people'
import { useHost } from '../../stores/host'
import { useTable } from '../../stores/table'
import { filing, subjectOf } from '../tool'

/** Given an element of the World, it adds a fact. Given its `wording` too, it rewords that. */
export async function propose(element?: Listed, wording?: string): Promise<void> {
  const replace = wording !== undefined
  const about = { over: 'Proposal', quote: element && underName(element.name, element.excerpt) }
  const player = await askPlayer({ ...about, title: 'Who proposes?' }, 'pay')
  const name = useTable().playerName(player)
  const title = !element
    ? `What does ${name} propose?`
    : replace
      ? `How would ${name} reword it?`
      : `What does ${name} add to it?`
  await write(
    { ...about, title },
    (typed, kind, filed) => {
      const text = filed?.text ?? typed
      return useHost().play({
        type: 'propose',
        player,
        text,
        ...subjectOf(element, kind, filed),
        replace,
      })
    },
    {
      ...filing(element),
      draft: `propose:${element?.id}:${replace}`,
      text: wording,
    },
  )
}

export async function vote(proposal: ProposalView, player: string): Promise<void> {
  const host = useHost()
  if (proposal.votes.some((each) => each.player === player && each.withholds)) {
    await host.play({ type: 'agree', player })
    return
  }
  const title = `${useTable().playerName(player)}, what should be different if no 6 comes up?`
  await write(
    { over: 'Counter-proposal', title, quote: proposal.text },
    (counter) => host.play({ type: 'withhold', player, counter }),
    { draft: `${proposal.id}:counter:${player}` },
  )
}
