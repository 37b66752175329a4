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

function createContents(id, alive) {
  const contents = Object.assign(new EventEmitter(), {
    url: '',
    crashed: false,
    openHandler: () => ({ action: 'allow' }),
    getURL: alive(() => contents.url),
    isCrashed: alive(() => contents.crashed),
    setWindowOpenHandler: alive((handler) => (contents.openHandler = handler)),
    send: alive((channel, ...args) => {
      must(!contents.crashed, 'Render frame was disposed before WebFrameMain could be accessed')
      void askTest('send', id, channel, structuredClone(args))
    }),
    printToPDF: alive((options) => askTest('print', id, options)),
  })
  return strict('webContents', contents)
}

export function BrowserWindow(options) {
  afterReady('BrowserWindow')
  const { preload, sandbox, contextIsolation, nodeIntegration } = options.webPreferences
  must(sandbox && contextIsolation && !nodeIntegration, 'The stand-in has only sandboxed windows')
  must(!preload || isAbsolute(preload), 'preload script must have absolute path')

  const id = ++lastId
  const alive =
    (method) =>
    (...args) => {
      must(windows.has(id), 'Object has been destroyed')
      return method(...args)
    }
  const contents = createContents(id, alive)

  function destroy() {
    windows.delete(id)
    void askTest('destroy', id)
    window.emit('closed')
    windowClosed()
  }

  async function loadURL(url) {
    Object.assign(contents, { url, crashed: false })
    const failure = await askTest('load', id, url)
    if (!failure) return void contents.emit('did-finish-load', {})
    contents.emit('did-fail-load', {}, failure.code, failure.name, url, true)
    throw new Error(`${failure.name} (${failure.code}) loading '${url}'`)
  }

  const window = Object.assign(new EventEmitter(), {
    isDestroyed: () => !windows.has(id),
    isMinimized: alive(() => false),
    focus: alive(() => void askTest('focus', id)),
    close: alive(() => prevented(window, 'close') || destroy()),
    destroy: alive(destroy),
    loadURL: alive(loadURL),
  })
  Object.defineProperty(window, 'webContents', { get: alive(() => contents) })
  windows.set(id, window)
  void askTest('create', id, options)
  app.emit('web-contents-created', {}, contents)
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
  preloadFailed(id, path, message) {
    windows.get(id)?.webContents.emit('preload-error', {}, path, new Error(message))
  },
  crashed(id) {
    const contents = windows.get(id).webContents
    contents.crashed = true
    contents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 139 })
  },
  mayNavigate: (id, url) => !prevented(windows.get(id).webContents, 'will-navigate', { url }),
  mayOpen: (id, url) => windows.get(id).webContents.openHandler({ url }).action === 'allow',
})
