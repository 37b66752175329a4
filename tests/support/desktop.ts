/** The built desktop app on real Electron. On Linux each test file has a virtual desktop of its own. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { _electron, expect } from '@playwright/test'
import { afterAll } from 'vitest'
import { openDesk, type Desk } from './desk'
import { CHECKOUT, ELECTRON, environment, onLinux, SWITCHES } from './electron'

const HOOKS = fileURLToPath(new URL('desktop-hooks.cjs', import.meta.url))
const PAGE = 'app://commonpool/'
/** A window that has loaded nothing yet may still turn out to be the GM's. */
const OURS = [PAGE, '', 'about:blank']
const PATIENCE = { timeout: 30_000, intervals: [20] }

export interface DesktopOptions {
  dataDir: string
  args?: string[]
  /** The app's folder, if not this checkout. */
  root?: string
  env?: NodeJS.ProcessEnv
  desk?: Desk
}

export type Desktop = Awaited<ReturnType<typeof launchDesktop>>

let shared: Promise<Desk> | undefined
afterAll(async () => (await shared)?.close())

async function commandLine({ dataDir, args = [], root = CHECKOUT, env, desk }: DesktopOptions) {
  if (onLinux) desk ??= await (shared ??= openDesk())
  return {
    desk,
    args: [...SWITCHES, '-r', HOOKS, root, ...args],
    env: environment({ ...desk?.env, COMMONPOOL_DATA: dataDir, ...env }),
  }
}

/** For a start that ends by itself. Gives its exit code and its errors. */
export async function runDesktop(options: DesktopOptions) {
  const { args, env } = await commandLine(options)
  const child = spawn(ELECTRON, args, { env, stdio: ['ignore', 'ignore', 'pipe'], timeout: 50_000 })
  let errors = ''
  child.stderr.on('data', (text) => (errors += text))
  const [code] = await once(child, 'close')
  return { code, errors }
}

/** It does not wait for the page, which a test may have broken. */
export async function startDesktop(options: DesktopOptions) {
  const { desk, args, env } = await commandLine(options)
  // Playwright turns the sandbox off unless asked.
  const app = await _electron.launch({ executablePath: ELECTRON, args, env, chromiumSandbox: true })
  const child = app.process()
  const exited = once(child, 'exit').then(() => child.exitCode)
  /** Runs in the main process, with Electron's modules and the windows, oldest first. */
  const main = (work, argument?) =>
    app.evaluate(
      (electron, [source, argument]) => {
        const windows = electron.BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id)
        const given = Object.assign(Object.create(electron), { windows, hooks: globalThis.hooks })
        return (0, eval)(source)(given, argument)
      },
      [String(work), argument],
    )
  const kill = async () => {
    child.kill('SIGKILL')
    await exited
  }

  return {
    app,
    desk,
    main,
    exited,
    /** The answer to the next dialog for saving or opening. Null cancels. */
    answerFile: (path: string | string[] | null) =>
      main(({ hooks }, path) => void hooks.answers.push(path), path),
    /** Waits for a message box, presses this button, and gives what the box said. */
    async answerMessage(button: string) {
      await expect.poll(() => main(({ hooks }) => hooks.boxes.length), PATIENCE).toBe(1)
      const box = await main(({ hooks }, button) => {
        const { box, press } = hooks.boxes.shift()
        setTimeout(() => press(box.buttons.indexOf(button)))
        return box
      }, button)
      expect(box.buttons).toContain(button)
      return box
    },
    /** A closing “…” does not matter. */
    clickMenu: (label: string) =>
      main(({ Menu }, label) => {
        const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items)
        items.find((item) => item.label.replace('…', '') === label).click({})
      }, label),
    clipboard: () => main(({ clipboard }) => clipboard.readText()),
    keepsAwake: () =>
      main(({ hooks, powerSaveBlocker }) =>
        hooks.blockers.some((id) => powerSaveBlocker.isStarted(id)),
      ),
    closeWindow: () => main(({ windows }) => void setTimeout(() => windows[0].close())),
    async quit() {
      await app.close()
      await exited
    },
    kill,
  }
}

export async function launchDesktop(options: DesktopOptions) {
  const desktop = await startDesktop(options)
  // The hidden page that talks to Bluetooth dice may be the first.
  const findPage = () => desktop.app.windows().find((each) => OURS.includes(each.url()))
  await expect.poll(() => findPage()?.url(), PATIENCE).toBe(PAGE)
  const page = findPage()
  await page.waitForLoadState()
  return {
    ...desktop,
    /** The GM's window. */
    page,
    /** Waits for the table display. */
    async display() {
      await expect.poll(() => desktop.app.windows().length, PATIENCE).toBe(2)
      const display = desktop.app.windows()[1]
      await display.waitForURL(PAGE)
      return display
    },
  }
}
