// The stand-in's `app`, and what its other modules share.
import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { link } from './link.js'

/** What the test can ask of this process. Each module adds its own. */
export const fromTest = {}
export const askTest = link(process, fromTest)
export const manifest = {}
export const windows = new Map()

let ready = false
let quitting = false
let announceReady
const whenReady = new Promise((resolve) => (announceReady = resolve))
const paths = { documents: process.env.STAND_IN_DOCUMENTS }

export function must(condition, message) {
  if (!condition) throw new Error(message)
}

export const afterReady = (what) => must(ready, `${what} cannot be used before app is ready`)
export const beforeReady = (what) => must(!ready, `${what} must be called before app is ready`)

/** Reading a member that is not modelled throws, so that no call goes by unchecked. */
export function strict(name, object) {
  return new Proxy(object, {
    get(target, key, receiver) {
      const known = key in target || typeof key === 'symbol' || key === 'then'
      must(known, `The Electron stand-in has no ${name}.${String(key)}`)
      return Reflect.get(target, key, receiver)
    },
  })
}

/** Emits an event as Electron does, and says whether a listener prevented its default. */
export function prevented(emitter, name, details = {}, ...args) {
  let wasPrevented = false
  emitter.emit(name, { ...details, preventDefault: () => (wasPrevented = true) }, ...args)
  return wasPrevented
}

function exit(code = 0) {
  // What was sent to the test arrives first.
  void askTest('exiting').then(() => process.exit(code))
}

function quit() {
  if (quitting) return
  quitting = true
  if (prevented(app, 'before-quit')) return stayOpen()
  if (windows.size === 0) return finishQuitting()
  for (const window of [...windows.values()]) window.close()
}

/** Electron runs microtasks before it takes note of a refusal, and ignores a quit among them. */
const stayOpen = () => void setImmediate(() => (quitting = false))
const finishQuitting = () => (prevented(app, 'will-quit') ? stayOpen() : exit())

export function windowClosed() {
  if (windows.size > 0) return
  if (quitting) finishQuitting()
  else if (!app.emit('window-all-closed')) quit()
}

export const app = strict(
  'app',
  Object.assign(new EventEmitter(), {
    isPackaged: false,
    quit,
    exit,
    whenReady: () => whenReady,
    getName: () => manifest.productName,
    getVersion: () => manifest.version,
    getLocaleCountryCode: () => 'GB',
    setAboutPanelOptions: () => undefined,
    commandLine: { hasSwitch: (name) => process.argv.includes(`--${name}`) },
    getPath(name) {
      must(existsSync(paths[name] ?? ''), `Failed to get '${name}' path`)
      return paths[name]
    },
    setPath(name, path) {
      must(existsSync(path), `Failed to set path: ${path} does not exist`)
      paths[name] = path
    },
    requestSingleInstanceLock(data) {
      if (!process.env.STAND_IN_SECOND) return true
      void askTest('lostLock', process.argv, process.cwd(), data)
      return false
    },
  }),
)

fromTest.quit = quit
fromTest.emit = (name, ...args) => prevented(app, name, {}, ...args)
fromTest.throwInMain = (message) => void setImmediate(() => must(false, message))
fromTest.rejectInMain = (message) => void Promise.reject(new Error(message))

/** Even a process that lost the lock and called `quit` gets this far. */
export async function becomeReady() {
  const file = process.env.STAND_IN_OPEN_FILE
  if (file) prevented(app, 'open-file', {}, file)
  ready = true
  app.emit('ready')
  announceReady()
}
