/** Showing the table one fact or picture of a page, and hiding it again. */
import { nodesIn } from '../../../../shared/markdown'
import type { DocumentFact, WikiPage } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { findMap, takeDown } from '../../maps/actions'
import { commandsToHide, hideEmbed, onlyEmbedOf, showEmbed } from './show-embed'

export function isOnTheTv(picture: string | undefined): boolean {
  const { exhibit } = useTable().game.stage
  return (exhibit?.kind === 'picture' && exhibit.id === picture) || Boolean(findMap(picture)?.isUp)
}

/** The question to ask before showing this fact, or empty if none is needed. */
export function warningFor({ gmOnly, realName, body }: DocumentFact, picture?: string): string {
  if (realName) return `This gives away the name “${realName}”. Show it anyway?`
  if (gmOnly) return 'This is GM only. Show it anyway?'
  const hasMore = nodesIn(body).some(({ value = '' }) => value.trim() !== '' && value !== picture)
  return picture && hasMore ? 'All of this is shown with the picture. Show it anyway?' : ''
}

/** What is GM only is shown after a question. `picture` then goes full screen. */
export async function showFact(
  fact: DocumentFact,
  picture?: string,
  asksWho = false,
): Promise<void> {
  const host = useHost()
  const what = { entry: fact.id }
  const embed = onlyEmbedOf(fact)
  if (fact.state === 'unshown' && embed?.unshown?.length) return showEmbed(embed)
  if (!fact.showable) return useMessages().refuse('There is nothing in that for the table.')
  if (fact.state !== 'shown') {
    const warning = warningFor(fact, picture)
    if (warning || asksWho) {
      const title = warning || 'Who is shown this?'
      const body = fact.offer ?? fact.body
      return useDialogs().show({ name: 'show', what, title, body, picture, asksWho })
    }
    if (!(await host.play({ type: 'reveal', ...what }))) return
  }
  if (picture) await host.change('exhibit', { kind: 'picture', id: picture })
}

export function takePictureDown(picture: string): Promise<boolean> {
  return findMap(picture)?.isUp ? takeDown() : useHost().change('exhibit', { kind: 'play' })
}

/** Hiding an embed also takes its facts back on their own page. */
export async function hideFact({ about }: WikiPage, fact: DocumentFact): Promise<unknown> {
  const embed = onlyEmbedOf(fact)
  if (embed && fact.state === 'unshown' && !fact.holders) return hideEmbed(embed)
  const embedded = embed ? await commandsToHide(embed) : []
  return useHost().play({ type: 'hide', element: about.id, facts: [fact.id] }, ...embedded)
}
