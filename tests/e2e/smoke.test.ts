import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasDisplay } from '../../src/main/cli/app-options'
import { hasBrowser } from '../support/browser'
import { CHECKOUT, launchDesktop } from '../support/desktop'
import { scratch } from '../support/scratch'
import { ask, call, play, startGame } from '../hosts/rig'
import { gmAt, screen } from './gm'

/** The same steps run on the stand-in everywhere, so a failure on Electron is Electron's own. */
async function smoke(launch) {
  const dataDir = scratch()
  const { page, pages, answerSave, clickMenu, closeWindow } = await launch(dataDir)
  const { game } = await startGame(page)
  expect(game.latest).not.toBeNull()
  await page.getByText('Crème brûlée').first().waitFor()
  expect(await ask(page, 'trayPorts')).toBeInstanceOf(Array)

  for (const [order, name, content] of [
    [{ kind: 'export', format: 'md' }, 'log.md', 'Pick the lock'],
    [{ kind: 'pdf' }, 'log.pdf', '%PDF-'],
  ]) {
    const path = join(scratch(), name)
    await answerSave(path)
    expect(await call(page, 'saveFile', order)).toEqual({ ok: true, value: name })
    expect(readFileSync(path, 'utf8')).toContain(content)
  }

  await clickMenu('Table Display')
  await screen.poll(() => pages().length).toBe(2)
  await screen(pages()[1].getByRole('region', { name: 'Pools' })).toContainText('Ana')

  const gm = gmAt(page)
  await play(page, [{ type: 'roll', character: 'zoe', dice: 3 }])
  await page.reload()
  await gm.hasFaces('___')
  await gm.keys('7 2')
  await gm.hasFaces('72_')
  await clickMenu('Undo')
  await gm.hasFaces('7__')
  await gm.keys('w')
  await gm.write('Over the wa')
  await gm.looks()
  await closeWindow()

  const again = gmAt((await launch(dataDir)).page)
  await again.click(/^Continue/)
  await again.hasFaces('7__')
  await again.keys('w')
  await screen(again.prompt.locator('textarea')).toHaveValue('Over the wa')
}

/** Read from its package's files, as asking the package would start a download. */
function installedElectron() {
  const folder = join(CHECKOUT, 'node_modules', 'electron')
  const pointer = join(folder, 'path.txt')
  return existsSync(pointer) ? join(folder, 'dist', readFileSync(pointer, 'utf8')) : null
}

const executablePath = installedElectron()
const canRun = executablePath !== null && hasDisplay()
if (!canRun) {
  const lack = 'a display and Electron’s program (npx install-electron)'
  if (process.env.COMMONPOOL_NEEDS_ELECTRON) throw new Error(`The smoke test needs ${lack}.`)
  process.stderr.write(`Skipping the test on real Electron, which needs ${lack}.\n`)
}

async function onTheStandIn(dataDir) {
  const desktop = await launchDesktop({ dataDir })
  onTestFinished(() => desktop.kill())
  return { ...desktop, closeWindow: () => (void desktop.main('closeWindow', 1), desktop.exited) }
}

async function onElectron(dataDir) {
  const env = { ...process.env, COMMONPOOL_DATA: dataDir }
  delete env.ELECTRON_RUN_AS_NODE
  // Playwright turns the sandbox off unless asked. Chromium has none for root.
  const chromiumSandbox = process.getuid?.() !== 0
  const app = await _electron.launch({ executablePath, args: [CHECKOUT], env, chromiumSandbox })
  onTestFinished(() => app.close())
  const page = await app.firstWindow()
  await page.waitForURL('app://commonpool/')
  const window = await app.browserWindow(page)
  return {
    page,
    pages: () => app.windows(),
    answerSave: (path) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      }, path),
    clickMenu: (label) =>
      app.evaluate(({ Menu }, label) => {
        const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items)
        items.find((item) => item.label === label).click({ triggeredByAccelerator: false })
      }, label),
    async closeWindow() {
      await window.evaluate((window) => void setTimeout(() => window.close()))
      // macOS keeps an app running with no window.
      await (process.platform === 'darwin' ? app.close() : app.waitForEvent('close'))
    },
  }
}

describe('the app plays, exports, opens the display, undoes and is closed in mid-roll', () => {
  it.skipIf(!hasBrowser)('on the stand-in', () => smoke(onTheStandIn))
  it.skipIf(!canRun)('on real Electron', () => smoke(onElectron))
})
