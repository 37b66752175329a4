// The stand-in's windows and IPC. The test process shows each window as a Chromium page.
import { EventEmitter } from 'node:events'
import { isAbsolute } from 'node:path'
import {
  afterReady,
  app,
  askTest,
  fromTest,
  must,
  prevented,
  strict,
  windowClosed,
  windows,
} from './core.js'

const handlers = new Map()
let lastId = 0

export const ipcMain = strict('ipcMain', {
  handle(channel, handler) {
    must(!handlers.has(channel), `Attempted to register a second handler for '${channel}'`)
    handlers.set(channel, handler)
  },
})

/** Wraps a method so that it throws, as a native object's does, once its owner is destroyed. */
const until =
  (isDestroyed) =>
  (method) =>
  (...args) => {
    must(!isDestroyed(), 'Object has been destroyed')
    return method(...args)
  }

function crash(contents, reason, exitCode) {
  Object.assign(contents, { crashed: true, hung: false, dying: true })
  contents.emit('render-process-gone', {}, { reason, exitCode })
  // Microtasks run before Chromium has finished with the dead process.
  queueMicrotask(() => queueMicrotask(() => (contents.dying = false)))
}

function createContents(id) {
  const alive = until(() => contents.destroyed)
  const contents = Object.assign(new EventEmitter(), {
    url: '',
    crashed: false,
    hung: false,
    dying: false,
    destroyed: false,
    openHandler: () => ({ action: 'allow' }),
    isDestroyed: () => contents.destroyed,
    getURL: alive(() => contents.url),
    isCrashed: alive(() => contents.crashed),
    setWindowOpenHandler: alive((handler) => (contents.openHandler = handler)),
    send: alive((channel, ...args) => {
      must(!contents.crashed, 'Render frame was disposed before WebFrameMain could be accessed')
      void askTest('send', id, channel, structuredClone(args))
    }),
    printToPDF: alive((options) => askTest('print', id, options)),
    forcefullyCrashRenderer: alive(() => void setTimeout(() => crash(contents, 'killed', 2), 20)),
  })
  return strict('webContents', contents)
}

export function BrowserWindow(options) {
  afterReady('BrowserWindow')
  const { preload, sandbox, contextIsolation, nodeIntegration } = options.webPreferences
  must(sandbox && contextIsolation && !nodeIntegration, 'The stand-in has only sandboxed windows')
  must(!preload || isAbsolute(preload), 'preload script must have absolute path')

  const id = ++lastId
  const alive = until(() => !windows.has(id))
  const contents = createContents(id)

  function destroy() {
    if (!windows.delete(id)) return
    contents.destroyed = true
    void askTest('destroy', id)
    window.emit('closed')
    windowClosed()
  }

  /** The page goes first, and the window a moment later. A hung page holds both up. */
  function close() {
    if (contents.hung || contents.destroyed || prevented(window, 'close')) return
    contents.destroyed = true
    setTimeout(destroy, 20)
  }

  async function loadURL(url) {
    must(!contents.destroyed, 'Object has been destroyed')
    if (contents.dying) process.exit(133)
    if (contents.hung) return new Promise(() => undefined)
    Object.assign(contents, { url, crashed: false })
    const failure = await askTest('load', id, url)
    if (failure) contents.emit('did-fail-load', {}, failure.code, failure.name, url, true)
    // Chromium's own error page finishes loading too.
    if (failure?.name !== 'ERR_ABORTED') contents.emit('did-finish-load', {})
    if (failure) throw new Error(`${failure.name} (${failure.code}) loading '${url}'`)
  }

  const window = Object.assign(new EventEmitter(), {
    isDestroyed: () => !windows.has(id),
    isMinimized: alive(() => false),
    focus: alive(() => void askTest('focus', id)),
    close: alive(close),
    destroy: alive(destroy),
    loadURL: alive(loadURL),
  })
  Object.defineProperty(window, 'webContents', { get: alive(() => contents) })
  windows.set(id, window)
  void askTest('create', id, options)
  app.emit('web-contents-created', {}, contents)
  app.emit('browser-window-created', {}, window)
  return strict('BrowserWindow', window)
}

Object.assign(fromTest, {
  async invoke(id, url, channel, args) {
    let frame = { url, parent: null }
    const event = {
      sender: windows.get(id).webContents,
      get senderFrame() {
        return frame
      },
    }
    try {
      must(handlers.has(channel), `No handler registered for '${channel}'`)
      const reply = handlers.get(channel)(event, ...args)
      frame = null
      return structuredClone(await reply)
    } catch (error) {
      throw new Error(`Error invoking remote method '${channel}': ${error}`, { cause: error })
    }
  },
  closeWindow: (id) => void windows.get(id)?.close(),
  /** Windows is shutting down, and will kill the process without a `will-quit`. */
  endSession: () => void windows.get(1).emit('session-end', {}),
  preloadFailed(id, path, message) {
    windows.get(id)?.webContents.emit('preload-error', {}, path, new Error(message))
  },
  crashed: (id) => crash(windows.get(id).webContents, 'crashed', 139),
  hang(id, hung) {
    const contents = Object.assign(windows.get(id).webContents, { hung })
    contents.emit(hung ? 'unresponsive' : 'responsive')
  },
  /** Makes a request from the GM's window between another's page going and its window going. */
  whileClosing(id, ...request) {
    windows.get(id).close()
    return fromTest.invoke(1, windows.get(1).webContents.url, 'request', request)
  },
  mayNavigate: (id, url) => !prevented(windows.get(id).webContents, 'will-navigate', { url }),
  mayOpen: (id, url) => windows.get(id).webContents.openHandler({ url }).action === 'allow',
})
