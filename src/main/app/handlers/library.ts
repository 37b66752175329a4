/** The handlers for the start screen. */
import { ok, type Result } from '../../../shared/result'
import { pageMarkupRefusal } from '../../../shared/text/page-markup'
import type { View } from '../../../shared/view'
import { GM } from '../../engine/actors'
import { addNextVolume } from '../../library/volume'
import type { Workspace } from '../workspace'
import type { Handlers } from './types'

type LibraryHandlers = Pick<
  Handlers,
  'catalog' | 'openSample' | (keyof Handlers & `${string}Campaign`)
>

export function libraryHandlers(workspace: Workspace): LibraryHandlers {
  const { library } = workspace
  const reply = (result?: Result<unknown>): Result<View> => workspace.publishAndReply(result)
  const handlers: LibraryHandlers = {
    catalog: () => ok(library.catalog()),
    createCampaign: ({ name, plays = 'both' }) => {
      const opened = pageMarkupRefusal([name]) ?? workspace.open(library.create(name))
      if (!opened.ok || plays === 'both') return reply(opened)
      return reply(
        workspace.withGame((game) => game.play([{ type: 'setRules', plays }], { actor: GM })),
      )
    },
    async openSample() {
      const { addSample } = await import('../../library/sample/add-sample')
      return reply(workspace.open(await addSample(library)))
    },
    openCampaign: ({ id }) => reply(workspace.open(ok(id))),
    closeCampaign: () => {
      workspace.closeCampaign()
      return reply()
    },
    renameCampaign: ({ id, name }) => {
      const refusal = pageMarkupRefusal([name])
      if (refusal) return refusal
      workspace.closeCampaign(id)
      return reply(library.rename(id, name))
    },
    duplicateCampaign: ({ id }) => reply(library.duplicate(id)),
    removeCampaign: ({ id }) => {
      workspace.closeCampaign(id)
      return reply(library.remove(id))
    },
    restoreCampaign: ({ id }) => reply(library.restore(id)),
    recoverCampaign: ({ id }) => reply(workspace.open(library.recover(id))),
    continueCampaign: ({ id }) => {
      const next = addNextVolume(library, id)
      return reply(workspace.game?.id === id ? workspace.moveTo(next, false) : workspace.open(next))
    },
  }
  // These handlers may list or move backups, so each waits for any backup in progress.
  const afterBackups = Object.entries(handlers).map(([name, handler]) => [
    name,
    (...asked: [never, never]) => workspace.backups.then((): unknown => handler(...asked)),
  ])
  return Object.fromEntries(afterBackups) as LibraryHandlers
}
