/** What the app does for the GM's World screen, pad and imports. */
import { ok, type Result } from '../../shared/result'
import { mentionsOf } from '../log/world/mentions'
import { padOf } from '../log/world/pad'
import { worldPage } from '../log/world/told'
import { Wiki } from '../log/world/wiki'
import type { Game } from './game'
import type { Handlers } from './handlers'
import { sliced } from './slices'
import { NO_CAMPAIGN, type Workspace } from './workspace'

type WorldRequest =
  | ('world' | 'names' | 'elements' | 'page' | 'mentions' | 'map' | 'pad')
  | ('readNotes' | 'importNotes')

export function worldHandlers(workspace: Workspace): Pick<Handlers, WorldRequest> {
  const { importing } = workspace

  /** Elements are read when they are first needed, and that is long work for a whole World. */
  async function ask<T>(question: (game: Game, wiki: Wiki) => T | Promise<T>): Promise<Result<T>> {
    const { game } = workspace
    if (!game) return NO_CAMPAIGN
    await game.readWorld(true)
    return ok(await question(game, new Wiki(game.story, game.state)))
  }

  return {
    world: (query) => ask(({ story, state }) => worldPage(story, state, query, true)),
    names: () => ask(({ story }) => story.elements.names(true)),
    elements: (query) => ask((_, wiki) => wiki.list(query)),
    page: (ref) => ask((_, wiki) => wiki.page(ref)),
    map: ({ around }) => ask((_, wiki) => wiki.map(around)),
    pad: ({ limit }) => ask(({ story, state }) => padOf(story, state, limit)),
    mentions: ({ limit, ...ref }) =>
      ask((game, wiki) => {
        const named = wiki.find(ref)
        return named ? sliced(mentionsOf(game, named, limit)) : { entries: [], more: false }
      }),

    readNotes: ({ id, files }) => importing.read(id, files),
    importNotes: (asked, writer) =>
      workspace.game ? importing.take(workspace.game, asked, writer) : NO_CAMPAIGN,
  }
}
