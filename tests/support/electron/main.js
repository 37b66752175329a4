// What `import … from 'electron'` gives the built main process under test. It follows Electron's
// documentation, and where that allows two behaviours it takes the less forgiving.
import { afterReady, askTest, beforeReady, fromTest, must, strict, windows } from './core.js'

export { app } from './core.js'
export { BrowserWindow, ipcMain } from './window.js'

let schemes = null
const schemeHandlers = new Map()

export const protocol = strict('protocol', {
  registerSchemesAsPrivileged(list) {
    beforeReady('protocol.registerSchemesAsPrivileged')
    must(!schemes, 'protocol.registerSchemesAsPrivileged can be called only once')
    schemes = list
  },
  handle(name, handler) {
    afterReady('protocol.handle')
    const { standard, secure } = schemes?.find(({ scheme }) => scheme === name)?.privileges ?? {}
    must(standard && secure, `A page on ${name}: needs a standard, secure scheme`)
    must(!schemeHandlers.has(name), `Failed to register protocol: ${name}`)
    schemeHandlers.set(name, handler)
  },
})

fromTest.fetch = async (url) => {
  const response = await schemeHandlers.get(url.split(':')[0])?.(new Request(url))
  if (!response || response.type === 'error') return null
  const body = Buffer.from(await response.arrayBuffer())
  return { status: response.status, headers: Object.fromEntries(response.headers), body }
}

let onPermissionRequest = (_contents, _permission, grant) => grant(true)
let onPermissionCheck = () => true
const spelling = { enabled: true, languages: ['en-US'] }
const defaultSession = strict('session', {
  setPermissionRequestHandler: (handler) => (onPermissionRequest = handler),
  setPermissionCheckHandler: (handler) => (onPermissionCheck = handler),
  setSpellCheckerEnabled: (enabled) => (spelling.enabled = enabled),
  setSpellCheckerLanguages: (languages) => (spelling.languages = languages),
})

export const session = strict('session', {
  get defaultSession() {
    afterReady('session.defaultSession')
    return defaultSession
  },
})

fromTest.spelling = () => spelling
fromTest.grants = async (permission) =>
  onPermissionCheck(null, permission) ||
  new Promise((resolve) => onPermissionRequest(null, permission, resolve))

function overWindow(show) {
  return (window, options) => {
    afterReady('dialog')
    must(!window.isDestroyed(), 'Object has been destroyed')
    return show(options)
  }
}

let openBoxes = 0
fromTest.openBoxes = () => openBoxes

export const dialog = strict('dialog', {
  showSaveDialog: overWindow(async (options) => {
    const path = await askTest('fileDialog', 'save', options)
    return { canceled: !path, filePath: path ?? '' }
  }),
  showOpenDialog: overWindow(async (options) => {
    const path = await askTest('fileDialog', 'open', options)
    return { canceled: !path, filePaths: path ? [path] : [] }
  }),
  showMessageBox: overWindow(async ({ signal, ...options }) => {
    const withdrawn = new Promise((resolve) =>
      signal?.addEventListener('abort', () => resolve(options.cancelId)),
    )
    openBoxes++
    const response = await Promise.race([askTest('messageBox', options), withdrawn])
    openBoxes--
    return { response, checkboxChecked: false }
  }),
  showErrorBox: (title, content) => void askTest('errorBox', `${title}: ${content}`),
})

export const clipboard = strict('clipboard', {
  async writeText(text) {
    must(typeof text === 'string', 'Error processing argument at index 0')
    await askTest('copied', text)
  },
})

export const shell = strict('shell', {
  // On Linux, this promise never settles.
  openPath: (path) => new Promise(() => void askTest('opened', path)),
})

export const screen = strict('screen', {
  getPrimaryDisplay() {
    afterReady('screen')
    const [width, height] = (process.env.STAND_IN_SCREEN ?? '1920x1040').split('x').map(Number)
    return { workAreaSize: { width, height } }
  },
})

const blockers = new Map()
let nextBlocker = 0
const reportAwake = () =>
  void askTest('awake', [...blockers.values()].includes('prevent-display-sleep'))

export const powerSaveBlocker = strict('powerSaveBlocker', {
  start(type) {
    afterReady('powerSaveBlocker')
    blockers.set(nextBlocker, type)
    reportAwake()
    return nextBlocker++
  },
  stop(id) {
    const stopped = blockers.delete(id)
    reportAwake()
    return stopped
  },
})

let menuItems = []
const flatten = (items) => items.flatMap((item) => [item, ...flatten(item.submenu ?? [])])

export const Menu = strict('Menu', {
  buildFromTemplate(template) {
    const items = flatten(template)
    for (const { label, role, type, click } of items) {
      must(label || role || type === 'separator', 'Invalid template for MenuItem')
      must(!(role && click), 'An item with a role ignores its click')
    }
    return { items }
  },
  setApplicationMenu(menu) {
    afterReady('Menu.setApplicationMenu')
    menuItems = menu.items
  },
})

fromTest.clickMenu = (label) => {
  const bare = (text = '') => text.replace(/&|…/g, '').toLowerCase()
  const item = menuItems.find((each) => each.click && bare(each.label) === bare(label))
  const labels = menuItems.filter((each) => each.click).map((each) => each.label)
  must(item, `The menu has no “${label}”, only: ${labels.join(', ')}`)
  item.click(item, windows.get(1), { triggeredByAccelerator: false })
}
