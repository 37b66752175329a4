/** The GM's window and the table display. Each has a connection to the app, in its role. */
import {
  app as electron,
  BrowserWindow,
  Menu,
  screen,
  type BrowserWindowConstructorOptions,
  type WebContents,
} from 'electron'
import type { MenuAction, Pushed } from '../../shared/bridge'
import type { Role, View } from '../../shared/view'
import type { App, Connection } from '../app/host'
import { ICON, OPENED, PRELOAD } from '../built'
import { stayAwake } from './awake'
import { TEXT_MENU } from './menu'
import { isGone, watchPage, type WatchedPage } from './recovery'
import { SANDBOXED } from './security'

export interface OpenWindow {
  role: Role
  window: BrowserWindow
  connection: Connection
  page: WatchedPage
}

/** Shown until the page has painted, in place of a white flash. */
const BACKGROUND = '#141a2b'

/** Room for a title bar and a menu bar. */
const FRAME_HEIGHT = 64

/** The sizes are the page's, without the window's frame. */
const SHAPES = {
  gm: { width: 1366, height: 768, minWidth: 640, minHeight: 400 },
  // The GM drags it to the TV: Wayland does not let an app place a window.
  display: { width: 1280, height: 720, autoHideMenuBar: true },
} satisfies Record<Role, BrowserWindowConstructorOptions>

function push(window: BrowserWindow, channel: Pushed, value: View | MenuAction): void {
  if (isGone(window) || window.webContents.isCrashed()) return
  window.webContents.send(channel, value)
}

function createWindow(role: Role): BrowserWindow {
  const shape = SHAPES[role]
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    ...shape,
    useContentSize: true,
    // On a small laptop, the foot of the page would otherwise be behind the taskbar.
    width: Math.min(shape.width, room.width),
    height: Math.min(shape.height, room.height - FRAME_HEIGHT),
    title: electron.getName(),
    backgroundColor: BACKGROUND,
    ...(process.platform === 'linux' && { icon: ICON }),
    webPreferences: {
      ...SANDBOXED,
      preload: PRELOAD,
      // The table display is watched while it is in the background.
      backgroundThrottling: role === 'gm',
      // Pages of one origin zoom together unless told otherwise, and a TV is not a laptop.
      zoomMode: role === 'gm' ? 'default' : 'isolated',
    },
  })
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return
    Menu.buildFromTemplate(isEditable ? TEXT_MENU : [{ role: 'copy' }]).popup({ window })
  })
  return window
}

export class Windows {
  private readonly open = new Map<Role, OpenWindow>()

  constructor(private readonly app: App) {}

  /** Opens the role's window, or brings it forward. */
  show(role: Role): BrowserWindow {
    const { window } = this.open.get(role) ?? this.add(role)
    if (window.isMinimized()) window.restore()
    window.focus()
    return window
  }

  owning(contents: WebContents): OpenWindow | undefined {
    return [...this.open.values()].find(
      ({ window }) => !isGone(window) && window.webContents === contents,
    )
  }

  tellGm(action: MenuAction): void {
    push(this.show('gm'), 'menu', action)
  }

  reload(): void {
    for (const { page } of this.open.values()) page.load()
  }

  private add(role: Role): OpenWindow {
    const window = createWindow(role)
    const connection = this.app.connect(role, (view) => {
      if (role === 'gm') stayAwake(Boolean(view.game?.session))
      push(window, 'view', view)
    })
    const added = { role, window, connection, page: watchPage(this.app, window) }
    this.open.set(role, added)
    window.on('closed', () => {
      this.open.delete(role)
      connection.close()
      // The table display alone is of no use, and would keep the campaign locked.
      if (role === 'gm') electron.quit()
    })
    if (role === 'gm') {
      window.webContents.once('did-finish-load', () => console.log(OPENED))
      // A session that was open before this window came brings no push.
      void connection.request('view', {}).then((reply) => {
        if (reply.ok) stayAwake(Boolean((reply.value as View).game?.session))
      })
    }
    added.page.load()
    return added
  }
}
