/**
 * Runs the built desktop app with no Electron: its main bundle in a process of its own, over the
 * stand-in in ./electron, and its preload and page in Chromium.
 */
import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { expect, type Page } from '@playwright/test'
import type { MessageBoxOptions, OpenDialogOptions, SaveDialogOptions } from 'electron'
import { launchBrowser } from './browser'
import { link } from './electron/link.js'
import { Pages, type Call, type StandInWindow } from './electron/pages'

const BOOT = fileURLToPath(new URL('electron/boot.js', import.meta.url))
export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))
const PATIENCE = { timeout: 30_000, intervals: [20] }

export interface DesktopOptions {
  dataDir: string
  args?: string[]
  /** The app's folder, if not this checkout. */
  root?: string
  /** A file that macOS hands over before the app is ready. */
  openFile?: string
}

export interface Desktop {
  /** The GM's window. It is a new page each time that the main process loads it. */
  readonly page: Page
  /** The visible windows' pages, oldest first. A new window takes a moment: poll for it. */
  pages(): Page[]
  windows(): StandInWindow[]
  /** Answers the open dialog, or else the next one. Null cancels. */
  answerSave(path: string | null): void
  answerOpen(path: string | null): void
  fileDialogs(): (SaveDialogOptions | OpenDialogOptions)[]
  /** Waits for a message box, presses this button, and gives what the box said. */
  answerMessage(button: string): Promise<MessageBoxOptions>
  /** Letter case and a closing “…” do not matter. */
  clickMenu(label: string): Promise<void>
  clipboard(): string
  keepsAwake(): boolean
  /** The files handed to other programs. */
  opened(): string[]
  /** Starts the app again while it runs, and gives that process's exit code. */
  launchSecond(args: string[]): Promise<number | null>
  /** Calls one of the stand-in's `fromTest` handlers in the main process. */
  main: Call
  /** The main process's exit code, once it has ended and the browser has closed. */
  exited: Promise<number | null>
  quit(): Promise<void>
  kill(): Promise<void>
}

/** Pairs each `take` with a `give`, whichever comes first. */
function handover<T>(): { give(value: T): void; take(): Promise<T> } {
  const given: T[] = []
  const takers: ((value: T) => void)[] = []
  return {
    give: (value) => void (takers.length ? takers.shift()?.(value) : given.push(value)),
    take: () =>
      new Promise((resolve) => (given.length ? resolve(given.shift() as T) : takers.push(resolve))),
  }
}

function startMain(options: DesktopOptions, env: NodeJS.ProcessEnv = {}): ChildProcess {
  const { dataDir, args = [], root = CHECKOUT, openFile } = options
  return fork(BOOT, [root, ...args], {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    env: {
      STAND_IN_DOCUMENTS: dataDir,
      ...process.env,
      COMMONPOOL_DATA: dataDir,
      STAND_IN_OPEN_FILE: openFile,
      ...env,
    },
  })
}

async function launchSecond(options: DesktopOptions, first: Call): Promise<number | null> {
  const second = startMain(options, { STAND_IN_SECOND: '1' })
  let told: Promise<unknown> | undefined
  link(second, {
    // Chromium adds to the arguments and reorders them.
    lostLock(argv: string[], folder: string, data: unknown) {
      told = first('emit', 'second-instance', ['--added', ...argv].reverse(), folder, data)
    },
    create: () => second.kill('SIGKILL'),
    exiting: () => undefined,
  })
  await once(second, 'exit')
  await told
  return second.exitCode
}

export async function launchDesktop(options: DesktopOptions): Promise<Desktop> {
  const browser = await launchBrowser()
  const context = await browser.newContext()
  const child = startMain(options)
  const exited = once(child, 'exit').then(() => browser.close().then(() => child.exitCode))

  const paths = { save: handover<string | null>(), open: handover<string | null>() }
  const boxes = handover<{ box: MessageBoxOptions; press: (button: number) => void }>()
  const fileDialogs: OpenDialogOptions[] = []
  const opened: string[] = []
  let clipboard = ''
  let awake = false
  let loaded = false
  let errorBox = ''

  const main: Call = link(child, {
    create: (...args: Parameters<Pages['create']>) => pages.create(...args),
    load: (id: number, url: string) => pages.load(id, url).finally(() => (loaded = true)),
    send: (...args: Parameters<Pages['send']>) => pages.send(...args),
    print: (...args: Parameters<Pages['print']>) => pages.print(...args),
    destroy: (id: number) => pages.destroy(id),
    fileDialog(kind: 'save' | 'open', shown: OpenDialogOptions) {
      fileDialogs.push(shown)
      return paths[kind].take()
    },
    messageBox: (box: MessageBoxOptions) => new Promise((press) => boxes.give({ box, press })),
    errorBox: (text: string) => (errorBox = text),
    copied: (text: string) => (clipboard = text),
    opened: (path: string) => opened.push(path),
    awake: (now: boolean) => (awake = now),
    focus: () => undefined,
    exiting: () => undefined,
  })
  const pages = new Pages(context, main)
  const windows = (): StandInWindow[] => [...pages.windows.values()]
  const visible = (): Page[] =>
    windows().flatMap(({ page, options }) => (page && options.show !== false ? [page] : []))

  await expect.poll(() => loaded || child.exitCode !== null, PATIENCE).toBe(true)
  if (!loaded)
    throw new Error(`The app ended with code ${await exited}, and no window. ${errorBox}`)

  return {
    get page() {
      const [page] = visible()
      if (!page) throw new Error('The app has no window.')
      return page
    },
    pages: visible,
    windows,
    answerSave: paths.save.give,
    answerOpen: paths.open.give,
    fileDialogs: () => fileDialogs,
    async answerMessage(button) {
      const { box, press } = await boxes.take()
      expect(box.buttons).toContain(button)
      press(box.buttons?.indexOf(button) ?? 0)
      return box
    },
    clickMenu: async (label) => void (await main('clickMenu', label)),
    clipboard: () => clipboard,
    keepsAwake: () => awake,
    opened: () => opened,
    launchSecond: (args) => launchSecond({ ...options, args }, main),
    main,
    exited,
    async quit() {
      void main('quit')
      await exited
    },
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
  }
}
