/** The GM's window and the table display. Each has a connection to the app, in its role. */
import { isDeepStrictEqual } from 'node:util'
import { app as electron, BrowserWindow, Menu, screen, type WebContents } from 'electron'
import {
  LOCALE_SWITCH,
  type MenuAction,
  type PassedKey,
  type Pushed,
} from '../../../shared/requests/bridge'
import type { Role } from '../../../shared/view'
import type { App, Connection } from '../../app/host'
import { ICON, OPENED, PRELOAD } from '../../built'
import { handleDisplayInput } from './display-input'
import { moveTo, placeOf, loadLayout, saveLayout, screens } from './layout'
import { TEXT_MENU } from './menu'
import { localeTag } from './names'
import { placeDisplay, placeGm, restoreDisplay, type Place } from './placement'
import { isGone, watchPage, type WatchedPage } from './recovery'
import { SANDBOXED } from './security'

export interface OpenWindow {
  role: Role
  window: BrowserWindow
  connection: Promise<Connection>
  page: WatchedPage
}

/** This colour shows until the page has painted, in place of a white flash. */
const BACKGROUND = '#141a2b'
/** The layout is stored once a window has stopped moving, so that a forced quit keeps it too. */
const SETTLED_MS = 500

function push(window: BrowserWindow, channel: Pushed, value: string | PassedKey): void {
  if (isGone(window) || window.webContents.isCrashed()) return
  window.webContents.send(channel, value)
}

function createWindow(role: Role, place: Place): BrowserWindow {
  const window = new BrowserWindow({
    ...place.bounds,
    ...(role === 'gm' && { minWidth: 640, minHeight: 400 }),
    show: role === 'gm',
    title: electron.getName(),
    backgroundColor: BACKGROUND,
    ...(process.platform === 'linux' && { icon: ICON }),
    webPreferences: {
      ...SANDBOXED,
      preload: PRELOAD,
      additionalArguments: [LOCALE_SWITCH + localeTag(electron.getSystemLocale())],
      // The table display must keep drawing while it is in the background.
      backgroundThrottling: role === 'gm',
      // Pages of one origin zoom together unless told otherwise, and a TV is not a laptop.
      zoomMode: role === 'gm' ? 'default' : 'isolated',
    },
  })
  if (role === 'display') {
    window.setMenuBarVisibility(false)
    window.showInactive()
  }
  if (place.state !== 'normal') moveTo(window, place)
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return
    Menu.buildFromTemplate(isEditable ? TEXT_MENU : [{ role: 'copy' }]).popup({ window })
  })
  return window
}

export class Windows {
  private readonly open = new Map<Role, OpenWindow>()
  private readonly layout = loadLayout()
  private saveTimer: NodeJS.Timeout | undefined
  private isQuitting = false

  /** The GM's window opens while the `app` is still loading. */
  constructor(private readonly app: Promise<App>) {
    electron.on('before-quit', () => (this.isQuitting = true))
    screen.on('display-removed', () => this.bringBack())
  }

  /** Opens the GM's window, or brings it forward. */
  showGm(): BrowserWindow {
    const { window } = this.open.get('gm') ?? this.addGm()
    if (window.isMinimized()) window.restore()
    window.focus()
    return window
  }

  /** Opens the table display, or moves it to a TV. The keyboard stays with the GM's window. */
  showDisplay(): void {
    const gm = this.showGm().getBounds()
    const window = this.open.get('display')?.window
    if (!window) return this.addDisplay(placeDisplay(this.layout.display, gm, screens()))
    if (window.isMinimized()) window.showInactive()
    this.move(window, placeDisplay(placeOf(window), gm, screens()))
    window.moveTop()
  }

  findByContents(contents: WebContents): OpenWindow | undefined {
    return [...this.open.values()].find(
      ({ window }) => !isGone(window) && window.webContents === contents,
    )
  }

  sendMenuAction(action: MenuAction): void {
    push(this.showGm(), 'menu', action)
  }

  reload(): void {
    for (const { page } of this.open.values()) page.load()
  }

  private addGm(): OpenWindow {
    const added = this.add('gm', placeGm(this.layout.gm, screens()))
    const { window } = added
    window.webContents.once('did-finish-load', () => {
      console.log(OPENED)
      if (!this.layout.isDisplayOpen || this.open.has('display')) return
      this.addDisplay(restoreDisplay(this.layout.display, window.getBounds(), screens()))
    })
    // Quit with the GM's window, or the table display would keep the campaign locked.
    window.on('closed', () => electron.quit())
    return added
  }

  private addDisplay(place: Place): void {
    const { window } = this.add('display', place)
    handleDisplayInput(window, {
      focus: () => this.showGm(),
      press: (key) => push(this.showGm(), 'key', key),
    })
    this.layout.isDisplayOpen = true
    this.storeLayout()
    window.on('closed', () => {
      this.layout.isDisplayOpen = this.isQuitting
      this.storeLayout()
    })
  }

  private add(role: Role, place: Place): OpenWindow {
    const window = createWindow(role, place)
    const connection = this.app.then((app) =>
      app.connect(role, (view) => push(window, 'view', JSON.stringify(view))),
    )
    const added = { role, window, connection, page: watchPage(this.app, window) }
    this.open.set(role, added)
    const moved = (): void => {
      clearTimeout(this.saveTimer)
      this.saveTimer = setTimeout(() => this.storeLayout(), SETTLED_MS)
    }
    window.on('move', moved).on('resize', moved)
    window.on('close', () => this.storeLayout())
    window.on('closed', () => {
      this.open.delete(role)
      void connection.then((each) => each.close())
    })
    added.page.load()
    return added
  }

  private move(window: BrowserWindow, place: Place): void {
    if (!isDeepStrictEqual(place, placeOf(window))) moveTo(window, place)
  }

  /** A screen has been unplugged. The system would leave the display full screen over the GM's window. */
  private bringBack(): void {
    const gm = this.open.get('gm')?.window
    const display = this.open.get('display')?.window
    if (!gm) return
    const place = placeGm(placeOf(gm), screens())
    this.move(gm, place)
    if (display) this.move(display, restoreDisplay(placeOf(display), place.bounds, screens()))
  }

  private storeLayout(): void {
    for (const { role, window } of this.open.values()) {
      if (!isGone(window) && !window.isMinimized()) this.layout[role] = placeOf(window)
    }
    saveLayout(this.layout)
  }
}
