import { underName } from '../../../../shared/world/links'
import type { InviteView } from '../../../../shared/procedures/invite'
import type { Listed } from '../../../../shared/world'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { hasPhone } from '../../phones/flow'
import { askPlayer } from '../../play/flows/people'
import { choose, write } from '../../questions/questions'
import { about } from '../../world/filing/commands'
import type { PlayerRole, ToolFlows } from '../flows'
import { writeIdea } from '../idea'
import { acceptChangeChoices, adviceOn } from './wording'

const over = 'Invite'

/** The open Invite now. It may have changed since the question was put to the GM. */
function currentInvite(): InviteView | null {
  const { tool } = useTable().game
  return tool?.kind === 'invite' ? tool : null
}

export async function invite(page?: Listed): Promise<void> {
  const heading = { over, quote: page && underName(page.name, page.excerpt) }
  const player = await askPlayer({ ...heading, title: 'Who asks?' }, 'pay')
  await writeIdea(
    {
      ...heading,
      title: `What does ${useTable().playerName(player)} ask the table?`,
      again: () => invite(page),
    },
    page,
    (question, subject) => ({ type: 'invite', player, question, ...subject }),
    { reach: 'question', draft: `invite:${page?.id}`, advise: adviceOn, leftovers: ['question'] },
  )
}

export function answer(open: InviteView, player: string): Promise<void> {
  const title = `What does ${useTable().playerName(player)} answer?`
  const keep = open.answer !== null
  const again = async (): Promise<void> =>
    answer(open, await askPlayer({ over, title: 'Who answers?', quote: open.text }, 'answer'))
  return write(
    { over, title, quote: open.text, again },
    (text, _, filed) =>
      useHost().play(
        { type: 'answer', player, text, keep },
        ...(filed?.name ? [{ type: 'describe', name: filed.name } as const] : []),
        ...(filed?.element ? [{ type: 'refile', ...about(filed.element) } as const] : []),
      ),
    {
      draft: `${open.id}:answer`,
      said: () => currentInvite()?.answer?.text,
      leftovers: ['answer'],
      open: { flow: 'answer', activity: open.id, who: player },
      // A new page often gets its name from the answer.
      reach: open.about === null && !open.name ? 'name' : undefined,
    },
  )
}

/** Picking another player keeps the answer's words. Picking the same one opens them for editing. */
export async function changeAnswer(open: InviteView): Promise<void> {
  const hint = 'The words are kept. Pick the same player to rewrite them.'
  const heading = { over, title: 'Who gave that answer?', quote: open.answer?.text, hint }
  const player = await askPlayer(heading, 'answer')
  if (player === open.answer?.player) await answer(open, player)
  else await useHost().play({ type: 'answer', player, keep: true })
}

export async function suggest({ id, player, answer: given }: InviteView): Promise<void> {
  const { playerName } = useTable()
  const asker = playerName(player)
  const answerer = playerName(given?.player ?? '')
  const draft = `${id}:suggestion`
  const heading = { over, title: `What change does ${asker} suggest?`, quote: given?.text }
  const writing = {
    draft,
    said: () => currentInvite()?.suggestion?.text,
    leftovers: ['suggestion'],
    open: { flow: 'suggest', activity: id } as const,
  }
  let text = ''
  if (given && hasPhone(given.player)) {
    const put = (words: string): Promise<boolean> =>
      useHost().play({ type: 'suggest', text: words, accepted: false, open: true })
    return write(heading, put, writing)
  }
  const keep = (written: string): boolean => {
    text = written
    return true
  }
  await write(heading, keep, { ...writing, keepsDraft: true })
  let played = false
  while (!played) {
    const accepted = await choose(
      { over, title: `Does ${answerer} take it?`, quote: text },
      acceptChangeChoices(player),
    )
    played = await useHost().play({ type: 'suggest', text, accepted })
  }
  useDrafts().set(draft, null)
}

export const inviteFlows: ToolFlows<InviteView> = {
  leftovers: ({ text, answer, suggestion }) => [
    ['question', text],
    ['answer', answer?.text],
    ['suggestion', suggestion?.text],
  ],
  parts({ player, answer }) {
    const asker: PlayerRole = [player, 'asks', 'pay']
    return answer ? [asker, [answer.player, 'answers', 'answer']] : [asker]
  },
  async reopen(tool, flow, who) {
    if (flow === 'answer') await answer(tool, who)
    if (flow === 'suggest') await suggest(tool)
  },
}
