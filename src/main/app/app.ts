/** The app that both hosts serve. Every request from a window is validated here. */
import type { z } from 'zod'
import { GM_ONLY } from '../../shared/requests/bridge'
import { check } from '../../shared/commands/check'
import { fileRequest, payloads, type RequestName } from '../../shared/requests'
import { refuse, type Result } from '../../shared/result'
import { addPicture } from '../campaign/pictures/scale'
import { pictureFor } from '../export/pictures'
import { defaultDataDir } from '../library/data-dir'
import { PageAntenna } from '../readers/pixels/page-antenna'
import type { Antenna } from '../readers/pixels/radio'
import { handlersFor } from './handlers'
import type { App } from './host'
import { NO_CAMPAIGN, Workspace, type Window } from './workspace'

type Handler = (payload: unknown, window: Window) => Result<unknown> | Promise<Result<unknown>>

const OPEN_TO_DISPLAY: RequestName[] = ['view', 'showing', 'reportError']

function isRequest(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(payloads, name)
}

interface AppOptions {
  dataDir?: string
  /** If this is left out, the GM's page connects to Bluetooth dice. */
  antenna?: Antenna
}

export function createApp({ dataDir = defaultDataDir(), antenna }: AppOptions = {}): App {
  const page = new PageAntenna()
  const workspace = new Workspace(dataDir, antenna ?? page)
  const handlers = handlersFor(workspace, page)

  async function handleRequest(
    window: Window,
    name: unknown,
    payload: unknown,
  ): Promise<Result<unknown>> {
    if (!isRequest(name)) return refuse('unknown-request', 'Commonpool knows no such request.')
    if (window.role !== 'gm' && !OPEN_TO_DISPLAY.includes(name)) return GM_ONLY
    try {
      const checked = check(payloads[name] as z.ZodType, payload, name)
      return checked.ok ? await (handlers[name] as Handler)(checked.value, window) : checked
    } catch (error) {
      return refuse('unexpected', workspace.logError(`The request “${name}”`, error))
    }
  }

  /** The system may have asked for this file, so a failure is shown as a notice as well. */
  function openFromOutside(found: Result<string>): Result<null> {
    const opened = workspace.open(found)
    if (!opened.ok && opened.code !== 'damaged') workspace.notify(opened.message)
    workspace.publish()
    return opened
  }

  return {
    connect(role, push) {
      const window: Window = { role, push }
      workspace.windows.add(window)
      return {
        request: (name, payload) => handleRequest(window, name, payload),
        close() {
          if (window.hasDice) page.leave()
          if (workspace.windows.delete(window) && window.isShowing) workspace.publish()
        },
      }
    },
    openPath: (path) => openFromOutside(workspace.library.link(path)),
    openUpload: (name, bytes) => openFromOutside(workspace.library.upload(name, bytes)),
    readNotes: async (id, paths) => (await workspace.loadImporter()).open(id, paths),
    async addPicture(name, bytes) {
      const pictures = workspace.game?.campaign.pictures
      if (!pictures) return NO_CAMPAIGN
      return addPicture(pictures, name, bytes, (message) => workspace.notifyNow(message))
    },
    async picture(role, order) {
      const { game } = workspace
      if (!game) return NO_CAMPAIGN
      return pictureFor(game.queries[role === 'gm' ? 'gm' : 'table'], game.campaign.pictures, order)
    },
    async produce(unchecked) {
      const order = check(fileRequest, unchecked, 'save')
      return order.ok ? (await import('./file-export')).produce(workspace, order.value) : order
    },
    save: async (path, write) => (await import('./file-export')).save(workspace, path, write),
    saveVault: async (folder, gmNotes) =>
      (await import('./file-export')).saveVault(workspace, folder, gmNotes),
    reportError(where, error) {
      workspace.notify(workspace.logError(where, error))
      try {
        workspace.publish()
      } catch (again) {
        // This is the last resort for uncaught errors, so it must not throw one of its own.
        workspace.errors.record('Showing an error', again)
      }
    },
    errorLog() {
      workspace.errors.touch()
      return workspace.errors.path
    },
    wake: () => workspace.readers.reopen(),
    async close() {
      workspace.windows.clear()
      workspace.jobs.cancel()
      workspace.closeCampaign()
      await Promise.all([workspace.backups, workspace.endImport(), workspace.readers.close()])
    },
  }
}
