/** What the app does for the GM's World screen, pad and imports. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import { ok, refuse, type Result } from '../../shared/result'
import { GM } from '../engine/actors'
import { padOf } from '../log/world/pad'
import { worldPage } from '../log/world/told'
import { Wiki } from '../log/world/wiki'
import { planImport } from '../notes/import'
import { Pile } from '../notes/pile'
import type { Handlers } from './handlers'
import type { Workspace } from './workspace'

/** A few milliseconds' worth, so that keys and throws are answered meanwhile. */
const ENTRIES_A_TURN = 200
const NOT_READ = refuse('missing', 'Those notes are no longer at hand. Choose them again.')

type WorldRequest =
  | ('world' | 'names' | 'elements' | 'page' | 'mentions' | 'map' | 'pad')
  | ('readNotes' | 'importNotes')

export function worldHandlers(workspace: Workspace): Pick<Handlers, WorldRequest> {
  const ask = <T>(question: (wiki: Wiki) => T): Result<T> =>
    workspace.withGame(({ story, state }) => ok(question(new Wiki(story, state))))
  /** Only the latest is kept, so that an import that was given up holds no memory for long. */
  let reading: { id: string; pile: Pile } | null = null

  return {
    world: (query) => workspace.withGame(({ story, state }) => ok(worldPage(story, state, query))),
    names: () => workspace.withGame(({ story }) => ok(story.elements.names(true))),
    elements: (query) => ask((wiki) => wiki.list(query)),
    page: (ref) => ask((wiki) => wiki.page(ref)),
    map: ({ around }) => ask((wiki) => wiki.map(around)),
    pad: ({ limit }) => workspace.withGame(({ story, state }) => ok(padOf(story, state, limit))),
    async mentions({ limit, ...ref }) {
      while (workspace.game?.story.mentions.readAhead(workspace.game.state, ENTRIES_A_TURN)) {
        await nextTurn()
      }
      return workspace.withGame(({ story, state }) => {
        const named = new Wiki(story, state).find(ref)
        return ok(named ? story.mentions.of(state, named, limit) : { entries: [], more: false })
      })
    },

    readNotes({ id, files }) {
      if (reading?.id !== id) reading = { id, pile: new Pile() }
      for (const { path, size, base64 } of files) {
        const read = (): Buffer | string =>
          base64 === undefined ? 'it could not be read' : Buffer.from(base64, 'base64')
        const added = reading.pile.add(path, size, read)
        if (!added.ok) {
          reading = null
          return added
        }
      }
      return ok(null)
    },
    importNotes: (asked, writer) =>
      workspace.withGame((game) => {
        if (reading?.id !== asked.id) return NOT_READ
        const { commands, report } = planImport(game.story.elements, reading.pile, asked.public)
        if (asked.preview || commands.length === 0) return ok(report)
        const played = workspace.play(game, commands, { actor: GM, writer })
        workspace.publish()
        return played.ok ? ok(report) : played
      }),
  }
}
