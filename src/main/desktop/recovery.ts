/** A page that fails never leaves a blank window: it is logged, said, and can be loaded again. */
import { dialog, shell, type BrowserWindow } from 'electron'
import { causeOf } from '../../shared/result'
import type { App } from '../app/host'
import { PAGE } from './security'

/** A page asks for the view as it starts. One that has not by now has failed to. */
const START_WITHIN_MS = 10_000
const BUTTONS = ['Back to the game', 'Open the error log', 'Close the window']
const [RELOAD, OPEN_LOG, CLOSE] = [0, 1, 2]
/** Chromium's code for a load that another load replaced. */
const ABORTED = -3

export interface WatchedPage {
  load(): void
  /** The page has made a request, so its script runs. */
  heard(): void
}

export async function openErrorLog(app: App): Promise<void> {
  const path = app.errorLog()
  const failure = await shell.openPath(path)
  if (failure) shell.showItemInFolder(path)
}

async function ask(app: App, window: BrowserWindow, error: unknown): Promise<number> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window has stopped working. Every finished step of the game is saved.',
    detail: causeOf(error),
    buttons: BUTTONS,
    defaultId: RELOAD,
    cancelId: RELOAD,
    noLink: true,
  })
  if (response !== OPEN_LOG || window.isDestroyed()) return response
  void openErrorLog(app)
  return ask(app, window, error)
}

export function watchPage(app: App, window: BrowserWindow): WatchedPage {
  const contents = window.webContents
  let silence: NodeJS.Timeout | undefined
  let asking = false
  const heard = (): void => clearTimeout(silence)

  function load(): void {
    heard()
    silence = setTimeout(() => void fail(new Error('The page did not start.')), START_WITHIN_MS)
    // A failure comes as `did-fail-load` too.
    window.loadURL(PAGE).catch(() => undefined)
  }

  async function fail(error: unknown): Promise<void> {
    heard()
    if (window.isDestroyed()) return
    app.reportError('A window', error)
    if (asking) return
    asking = true
    const response = await ask(app, window, error)
    asking = false
    if (window.isDestroyed()) return
    if (response === CLOSE) window.close()
    else load()
  }

  window.on('closed', heard)
  contents.on('preload-error', (_event, _path, error) => void fail(error))
  contents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    void fail(new Error(`The page’s process ended: ${reason}, code ${exitCode}.`))
  })
  contents.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
    if (isMainFrame && code !== ABORTED)
      void fail(new Error(`The page did not load: ${description}.`))
  })
  return { load, heard }
}
