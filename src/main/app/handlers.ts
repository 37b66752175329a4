/** What the app does for each request of a window. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Payload, Reply, RequestName } from '../../shared/requests'
import { ok, refuse, type Result } from '../../shared/result'
import type { View } from '../../shared/view'
import { GM } from '../engine/actors'
import { NO_SESSION } from '../engine/rule'
import { isPlaying } from '../engine/state'
import { recap } from '../log/recap'
import { listPorts } from '../tray/ports'
import type { Window, Workspace } from './workspace'
import { rollView } from './views/roll'
import { shelveSample } from '../sample/shelve'
import { exported } from './file-export'
import { amendableRows, correctionPreview } from './views/corrections'
import { shelveNextVolume } from './volume'
import { exhibitOf } from './views/stage'
import { seatHandlers } from './seats/handlers'
import { readyToSearch } from './slices'
import { worldHandlers } from './world-handlers'
import { deusOdds } from './views/deus'

export type Handlers = {
  [Name in RequestName]: (
    payload: Payload<Name>,
    window: Window,
  ) => Result<Reply<Name>> | Promise<Result<Reply<Name>>>
}

const NOT_FOR_SHOW = refuse(
  'secret',
  'The table has nothing of that to see. A secret must be revealed first.',
)
const NOT_OPEN = refuse('no-campaign', 'That campaign is not open.')

/** Enough to judge an export by, and little enough to lay out at once. */
const PREVIEW_CHARACTERS = 400_000

export function handlersFor(workspace: Workspace): Handlers {
  const { library, tray } = workspace
  /** A refusal is published too, as it can leave a notice or make the campaign read-only. */
  const shown = (result: Result<unknown> = ok(null)): Result<View> => {
    const view = workspace.publish()
    return result.ok ? ok(view) : result
  }

  const isOpen = (id: string): boolean => workspace.game?.id === id

  return {
    view: (_, { role }) => ok(workspace.view(role)),
    showing: (_, window) => {
      window.isShowing = window.role === 'display'
      workspace.publish()
      return ok(workspace.view(window.role))
    },
    play: ({ commands, prompt, request }, writer) =>
      shown(
        workspace.withGame((game) =>
          workspace.play(game, commands, { actor: GM, writer, prompt, request }),
        ),
      ),
    previewRoll: ({ commands }) =>
      workspace.withGame(({ campaign }) => {
        const decided = campaign.preview(commands)
        if (!decided.ok) return decided
        const { after } = decided.value
        const roll = after.rolls.at(-1)
        return ok(roll && isPlaying(after) ? rollView(after, roll) : null)
      }),
    deusOdds: (asked) =>
      workspace.withGame(({ state, story }) =>
        isPlaying(state) ? deusOdds(state, story, asked) : NO_SESSION,
      ),
    amendable: ({ entry }) => workspace.withGame((game) => amendableRows(game, entry)),
    previewCorrection: ({ commands }) =>
      workspace.withGame((game) => {
        const decided = game.campaign.preview(commands)
        return decided.ok ? ok(correctionPreview(game, decided.value)) : decided
      }),
    highlight: ({ character }) => shown(workspace.withGame((game) => game.pickRow(character))),

    async log(query) {
      if (query.search && workspace.game) await readyToSearch(workspace.game)
      return workspace.withGame(({ story, state }) => ok(story.page(state, query, true)))
    },
    ...worldHandlers(workspace),
    ...seatHandlers(workspace),
    recap: ({ session }) =>
      workspace.withGame(({ story, state }) => ok(recap(story, state, session))),
    exhibit: (order) =>
      shown(
        workspace.withGame((game) => {
          if (order.kind !== 'play' && !exhibitOf(game.story, game.state, order))
            return NOT_FOR_SHOW
          game.exhibit = order
          return ok(null)
        }),
      ),
    turnDisplay: ({ degrees }) => shown(workspace.turnDisplay(degrees)),
    previewExport: (options) => {
      const whole = workspace.withGame((game) => exported(game, options))
      if (!whole.ok) return whole
      const content = whole.value.slice(0, PREVIEW_CHARACTERS)
      return ok({ content, cut: content.length < whole.value.length })
    },

    shelf: () => ok(library.shelf()),
    createCampaign: ({ name, plays = 'both' }) => {
      const opened = workspace.open(library.create(name))
      if (!opened.ok || plays === 'both') return shown(opened)
      return shown(
        workspace.withGame((game) => game.play([{ type: 'setRules', plays }], { actor: GM })),
      )
    },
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
    continueCampaign: ({ id }) => {
      const next = shelveNextVolume(library, id)
      return shown(isOpen(id) ? workspace.moveTo(next, false) : workspace.open(next))
    },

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
    pullThrow: (asked, writer) =>
      shown(workspace.withGame((game) => workspace.throws.pull(game, asked, writer))),
    dropThrow: ({ id, more = [] }) => {
      workspace.throws.dismiss([id, ...more])
      return shown()
    },

    drafts: ({ campaign }) => (isOpen(campaign) ? ok([...workspace.unplayed.drafts]) : NOT_OPEN),
    saveDraft: ({ campaign, key, text }) => {
      if (!isOpen(campaign)) return NOT_OPEN
      workspace.unplayed.setDraft(key, text)
      return ok(null)
    },

    reportError: ({ message }, { role }) => {
      workspace.errors.record(role === 'gm' ? 'The GM’s screen' : 'The table display', message)
      return ok(workspace.view(role))
    },
  }
}
