/** What the hands for a Proposal and an Invite share: they are about a page of the World. */
import type { CommandOf } from '../../../shared/commands'
import { filingsFor } from '../../../shared/world/filing'
import { underName } from '../../../shared/world/links'
import type { HandWords } from '../../../shared/phones/seats'
import type { CampaignQueries } from '../../audience'
import { characterName } from '../../engine/lookup'

type Idea = CommandOf<'propose' | 'invite'>

function wordsOf(idea: Idea): string {
  return (idea.type === 'propose' ? idea.text : idea.question) ?? ''
}

/** With no page or name given, its words say where it goes, as they would on the GM's screen. */
export function withPage({ world }: CampaignQueries, idea: Idea): Idea {
  if (idea.element ?? idea.character ?? idea.name ?? idea.id) return idea
  const finder = world.finder()
  const asks = idea.type === 'invite'
  const [filing] = filingsFor(wordsOf(idea), { finder, fits: () => true, asks })
  if (!filing || filing.key === 'nameless') return idea
  const worded = { ...idea, [asks ? 'question' : 'text']: filing.text }
  // A page that does not link by itself is still found by its exact name.
  const page = filing.element ?? finder.exactly(filing.name).find(({ retired }) => !retired)
  if (!page) return { ...worded, name: filing.name }
  return { ...worded, kind: undefined, [page.is]: page.id }
}

export function describeIdea(queries: CampaignQueries, raised: Idea): HandWords {
  const idea = withPage(queries, raised)
  const { element: pageId, character, name = '', replace } = idea
  const what = idea.type === 'propose' ? 'A Proposal' : 'An Invite'
  const known = character
    ? characterName(queries.state, character)
    : queries.world.heading(pageId ?? '')?.name
  const about = `${replace ? 'rewording' : 'about'} ${known ? `“${known}”` : 'a page'}`
  return {
    title: (pageId ?? character) === undefined ? what : `${what} ${about}`,
    text: underName(name, wordsOf(idea)),
  }
}
