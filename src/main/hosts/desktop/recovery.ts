/** When a page fails, this logs it, tells the GM and offers to reload, so no window stays blank. */
import { dialog, shell, type BrowserWindow } from 'electron'
import { causeOf } from '../../../shared/result'
import type { App } from '../../app/host'
import { PAGE } from './security'

/** A page requests its view as it starts. If it has not done so by this time, it has failed. */
const START_WITHIN_MS = 10_000
const BUTTONS = ['Back to the game', 'Open the error log', 'Close the window']
const RELOAD = 0
const OPEN_LOG = 1
const CLOSE = 2
/** Chromium's code for a load that another load replaced. */
const ABORTED = -3

export interface WatchedPage {
  load(): void
  /** The page has made a request, so its script runs. */
  markAlive(): void
}

export async function openErrorLog(app: Promise<App>): Promise<void> {
  const path = (await app).errorLog()
  const failure = await shell.openPath(path)
  if (failure) shell.showItemInFolder(path)
}

/** A window's page is destroyed a moment before the window itself. */
export function isGone(window: BrowserWindow): boolean {
  return window.isDestroyed() || window.webContents.isDestroyed()
}

async function showFailure(
  app: Promise<App>,
  window: BrowserWindow,
  error: unknown,
  signal: AbortSignal,
): Promise<number> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window has stopped working. Every finished step of the game is saved.',
    detail: causeOf(error),
    buttons: BUTTONS,
    defaultId: RELOAD,
    cancelId: RELOAD,
    noLink: true,
    signal,
  })
  if (response !== OPEN_LOG || isGone(window)) return response
  void openErrorLog(app)
  return showFailure(app, window, error, signal)
}

export function watchPage(app: Promise<App>, window: BrowserWindow): WatchedPage {
  const contents = window.webContents
  let startTimer: NodeJS.Timeout | undefined
  let message: AbortController | null = null
  /** `silent` and `hung` may only mean a slow laptop. `ending`: we are ending a hung process. */
  let failure: 'silent' | 'hung' | 'ending' | 'failed' | null = null

  function load(): void {
    if (isGone(window)) return
    clearTimeout(startTimer)
    startTimer = setTimeout(() => void fail('The page did not start.', 'silent'), START_WITHIN_MS)
    if (failure === 'hung') {
      // A hung process loads nothing, and on Linux a load straight after this call can be lost.
      failure = 'ending'
      return contents.forcefullyCrashRenderer()
    }
    failure = null
    // A failure is handled by the `did-fail-load` listener.
    window.loadURL(PAGE).catch(() => undefined)
  }

  async function fail(error: unknown, kind: typeof failure = 'failed'): Promise<void> {
    clearTimeout(startTimer)
    if (isGone(window)) return
    failure = kind
    void app.then((loaded) => loaded.reportError('A window', error))
    if (message) return
    const { signal } = (message = new AbortController())
    const response = await showFailure(app, window, error, signal)
    if (signal.aborted) return
    message = null
    if (response !== CLOSE) load()
    else if (!window.isDestroyed()) window.destroy()
  }

  /** Closes the message box, so that nobody reloads a working page and loses what was typed. */
  function recover(from: typeof failure): void {
    if (failure !== from) return
    message?.abort()
    message = failure = null
  }

  window.on('closed', () => clearTimeout(startTimer))
  contents.on('unresponsive', () => void fail('The page is not responding.', 'hung'))
  contents.on('responsive', () => recover('hung'))
  contents.on('preload-error', (_event, _path, error) => void fail(error))
  contents.on('render-process-gone', (_event, { reason, exitCode }) => {
    // A load from inside this event can bring down the main process.
    if (failure === 'ending') setImmediate(load)
    else if (reason !== 'clean-exit')
      void fail(`The page’s process ended: ${reason}, code ${exitCode}.`)
  })
  contents.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
    if (isMainFrame && code !== ABORTED) void fail(`The page did not load: ${description}.`)
  })
  return {
    load,
    markAlive() {
      clearTimeout(startTimer)
      recover('silent')
    },
  }
}
