/** What the app does for each request of a window. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Payload, Reply, RequestName } from '../../shared/requests'
import { ok, type Result } from '../../shared/result'
import type { Role, View } from '../../shared/view'
import { NO_SESSION } from '../engine/decide'
import { isPlaying } from '../engine/lookup'
import { listPorts } from '../tray/ports'
import type { Desk } from './desk'
import { rollView } from './roll-views'
import { shelveSample } from './sample'
import { exported } from './take-away'
import { deusOdds } from './tool-views'

export type Handlers = {
  [Name in RequestName]: (
    payload: Payload<Name>,
    role: Role,
  ) => Result<Reply<Name>> | Promise<Result<Reply<Name>>>
}

/** Enough to judge an export by, and little enough to lay out at once. */
const PREVIEW_CHARACTERS = 400_000

export function handlersFor(desk: Desk): Handlers {
  const { library, throws, tray } = desk
  /** A refusal is published too, as it can leave a notice or make the campaign read-only. */
  const shown = (result: Result<unknown> = ok(null)): Result<View> => {
    const view = desk.publish()
    return result.ok ? ok(view) : result
  }

  return {
    view: (_, role) => ok(desk.view(role)),
    play: ({ commands, prompt, request }) =>
      shown(
        desk.withGame((game) => desk.play(game, commands, { sender: 'window', prompt, request })),
      ),
    previewRoll: ({ commands }) =>
      desk.withGame(({ campaign }) => {
        const after = campaign.preview(commands)
        if (!after.ok) return after
        const roll = after.value.rolls.at(-1)
        return ok(roll && isPlaying(after.value) ? rollView(after.value, roll) : null)
      }),
    deusOdds: (asked) =>
      desk.withGame(({ state }) => (isPlaying(state) ? deusOdds(state, asked) : NO_SESSION)),
    highlight: ({ character }) => shown(desk.withGame((game) => game.pickRow(character))),

    log: (query) => desk.withGame(({ story, state }) => ok(story.page(state, query, true))),
    world: (query) => desk.withGame(({ story, state }) => ok(story.world(state, query))),
    recap: () => desk.withGame(({ story, state }) => ok(story.recap(state))),
    previewExport: (options) => {
      const whole = desk.withGame((game) => exported(game, options))
      if (!whole.ok) return whole
      const content = whole.value.slice(0, PREVIEW_CHARACTERS)
      return ok({ content, cut: content.length < whole.value.length })
    },

    shelf: () => ok(library.shelf()),
    createCampaign: ({ name }) => shown(desk.open(library.create(name))),
    openSample: () => shown(desk.open(shelveSample(library))),
    openCampaign: ({ id }) => shown(desk.open(ok(id))),
    closeCampaign: () => {
      desk.putAway()
      return shown()
    },
    renameCampaign: ({ id, name }) => {
      desk.putAway(id)
      return shown(library.rename(id, name))
    },
    duplicateCampaign: ({ id }) => shown(library.duplicate(id)),
    removeCampaign: ({ id }) => {
      desk.putAway(id)
      return shown(library.remove(id))
    },
    restoreCampaign: ({ id }) => shown(library.restore(id)),
    recoverCampaign: ({ id }) => shown(desk.open(library.recover(id))),

    trayPorts: async () => ok(await listPorts()),
    trayConnect: async (settings) => shown(await desk.useTray(settings)),
    trayDisconnect: async () => shown(await desk.useTray(null)),
    trayMonitor: () => ok(tray.lines()),
    throwVirtual: async (dice) => {
      const thrown = tray.throwVirtual(dice)
      // The answer waits for the throw, so that the GM's next key finds the dice down.
      await nextTurn()
      return shown(thrown)
    },
    pullThrow: (asked) => shown(desk.withGame((game) => throws.pull(game, asked))),
    dropThrow: ({ id }) => {
      throws.drop(id)
      return shown()
    },

    reportError: ({ message }, role) => {
      desk.errors.record(role === 'gm' ? 'The GM’s screen' : 'The table display', message)
      return ok(desk.view(role))
    },
  }
}
