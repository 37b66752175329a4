/** The questions of a Proposal and an Invite. */
import { ELEMENT_KIND_NAMES, type ElementKind } from '../../shared/game'
import type { WorldElement } from '../../shared/log'
import type { InviteView, ProposalView } from '../../shared/view'
import { choose, write } from '../ask/questions'
import { useHost } from '../stores/host'
import { useTable } from '../stores/table'
import { askPayer } from './people'

const YES_OR_NO =
  /^\W*(is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|shall|should|may|might|must)(n['’]?t|['’]t)?\b|^\W*won['’]t\b/i

function filing(element?: WorldElement): {
  kinds?: Record<ElementKind, string>
  kind?: ElementKind
} {
  return element ? {} : { kinds: ELEMENT_KIND_NAMES, kind: 'other' }
}

/** Given an element of the World, it adds to its wording, or replaces it. */
export async function propose(element?: WorldElement, replace = false): Promise<void> {
  const about = { over: 'Proposal', quote: element?.wording }
  const player = await askPayer({ ...about, title: 'Who proposes?' })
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
    { ...filing(element), text: replace ? element?.wording : '' },
  )
}

export async function vote(proposal: ProposalView, player: string): Promise<void> {
  const host = useHost()
  if (proposal.votes.some((each) => each.player === player && each.withholds)) {
    await host.play({ type: 'agree', player })
    return
  }
  const title = `What would ${useTable().playerName(player)} rather have?`
  await write({ over: 'Counter-proposal', title, quote: proposal.text }, (counter) =>
    host.play({ type: 'withhold', player, counter }),
  )
}

export function adviceOn(question: string): string {
  if (!YES_OR_NO.test(question)) return ''
  return 'A yes or a no could settle that. Who, what, why or how leaves more room.'
}

export async function invite(element?: WorldElement): Promise<void> {
  const about = { over: 'Invite', quote: element?.wording }
  const player = await askPayer({ ...about, title: 'Who asks?' })
  await write(
    { ...about, title: `What does ${useTable().playerName(player)} ask the table?` },
    (question, kind) =>
      useHost().play({ type: 'invite', player, question, kind, element: element?.id }),
    { ...filing(element), advise: adviceOn },
  )
}

export function answer(open: InviteView, player: string): Promise<void> {
  const title = `What does ${useTable().playerName(player)} answer?`
  return write({ over: 'Invite', title, quote: open.text }, (text) =>
    useHost().play({ type: 'answer', player, text }),
  )
}

export async function suggest({ player, answer: given, suggestion }: InviteView): Promise<void> {
  const { playerName } = useTable()
  const [asker, answerer] = [playerName(player), playerName(given?.player ?? '')]
  let text = suggestion?.text ?? ''
  const keep = (written: string): boolean => {
    text = written
    return true
  }
  await write(
    { over: 'Invite', title: `What change does ${asker} suggest?`, quote: given?.text },
    keep,
    { text },
  )
  const choices = [
    { value: true, key: 'y', label: 'Yes', detail: `${asker} pays one more` },
    { value: false, key: 'n', label: 'No', detail: 'the answer stands' },
  ]
  let played = false
  while (!played) {
    const accepted = await choose(
      { over: 'Invite', title: `Does ${answerer} take it?`, quote: text },
      choices,
    )
    played = await useHost().play({ type: 'suggest', text, accepted })
  }
}
