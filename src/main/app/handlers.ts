/** What the app does for each request of a window. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Payload, Reply, RequestName } from '../../shared/requests'
import { ok, type Result } from '../../shared/result'
import type { Role, View } from '../../shared/view'
import { NO_SESSION } from '../engine/decide'
import { isPlaying } from '../engine/lookup'
import { listPorts } from '../tray/ports'
import type { Workspace } from './workspace'
import { rollView } from './roll-views'
import { shelveSample } from '../sample/shelve'
import { exported } from './file-export'
import { deusOdds } from './tool-views'

export type Handlers = {
  [Name in RequestName]: (
    payload: Payload<Name>,
    role: Role,
  ) => Result<Reply<Name>> | Promise<Result<Reply<Name>>>
}

/** Enough to judge an export by, and little enough to lay out at once. */
const PREVIEW_CHARACTERS = 400_000

export function handlersFor(workspace: Workspace): Handlers {
  const { library, throws, tray } = workspace
  /** A refusal is published too, as it can leave a notice or make the campaign read-only. */
  const shown = (result: Result<unknown> = ok(null)): Result<View> => {
    const view = workspace.publish()
    return result.ok ? ok(view) : result
  }

  return {
    view: (_, role) => ok(workspace.view(role)),
    play: ({ commands, prompt, request }) =>
      shown(
        workspace.withGame((game) =>
          workspace.play(game, commands, { sender: 'window', prompt, request }),
        ),
      ),
    previewRoll: ({ commands }) =>
      workspace.withGame(({ campaign }) => {
        const after = campaign.preview(commands)
        if (!after.ok) return after
        const roll = after.value.rolls.at(-1)
        return ok(roll && isPlaying(after.value) ? rollView(after.value, roll) : null)
      }),
    deusOdds: (asked) =>
      workspace.withGame(({ state }) => (isPlaying(state) ? deusOdds(state, asked) : NO_SESSION)),
    highlight: ({ character }) => shown(workspace.withGame((game) => game.pickRow(character))),

    log: (query) => workspace.withGame(({ story, state }) => ok(story.page(state, query, true))),
    world: (query) => workspace.withGame(({ story, state }) => ok(story.world(state, query))),
    recap: () => workspace.withGame(({ story, state }) => ok(story.recap(state))),
    previewExport: (options) => {
      const whole = workspace.withGame((game) => exported(game, options))
      if (!whole.ok) return whole
      const content = whole.value.slice(0, PREVIEW_CHARACTERS)
      return ok({ content, cut: content.length < whole.value.length })
    },

    shelf: () => ok(library.shelf()),
    createCampaign: ({ name }) => shown(workspace.open(library.create(name))),
    openSample: () => shown(workspace.open(shelveSample(library))),
    openCampaign: ({ id }) => shown(workspace.open(ok(id))),
    closeCampaign: () => {
      workspace.closeCampaign()
      return shown()
    },
    renameCampaign: ({ id, name }) => {
      workspace.closeCampaign(id)
      return shown(library.rename(id, name))
    },
    duplicateCampaign: ({ id }) => shown(library.duplicate(id)),
    removeCampaign: ({ id }) => {
      workspace.closeCampaign(id)
      return shown(library.remove(id))
    },
    restoreCampaign: ({ id }) => shown(library.restore(id)),
    recoverCampaign: ({ id }) => shown(workspace.open(library.recover(id))),

    trayPorts: async () => ok(await listPorts()),
    trayConnect: async (settings) => shown(await workspace.useTray(settings)),
    trayDisconnect: async () => shown(await workspace.useTray(null)),
    trayMonitor: () => ok(tray.lines()),
    throwVirtual: async (dice) => {
      const thrown = tray.throwVirtual(dice)
      // The answer waits for the throw, so that the GM's next key finds the dice down.
      await nextTurn()
      return shown(thrown)
    },
    pullThrow: (asked) => shown(workspace.withGame((game) => throws.pull(game, asked))),
    dropThrow: ({ id }) => {
      throws.drop(id)
      return shown()
    },

    reportError: ({ message }, role) => {
      workspace.errors.record(role === 'gm' ? 'The GM’s screen' : 'The table display', message)
      return ok(workspace.view(role))
    },
  }
}
