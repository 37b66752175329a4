import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasDisplay } from '../../src/main/cli/app-options'
import { hasBrowser } from '../support/browser'
import { CHECKOUT, launchDesktop } from '../support/desktop'
import { scratch } from '../support/scratch'
import { ask, call, startGame } from '../hosts/rig'

/** The same steps run on the stand-in everywhere, so a failure on Electron is Electron's own. */
async function smoke(page, answerSave) {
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

describe('the window opens, plays a roll, lists serial ports and exports', () => {
  it.skipIf(!hasBrowser)('on the stand-in', async () => {
    const desktop = await launchDesktop({ dataDir: scratch() })
    onTestFinished(() => desktop.quit())
    await smoke(desktop.page, desktop.answerSave)
  })

  it.skipIf(!canRun)('on real Electron', async () => {
    const env = { ...process.env, COMMONPOOL_DATA: scratch() }
    delete env.ELECTRON_RUN_AS_NODE
    // Playwright turns the sandbox off unless asked. Chromium has none for root.
    const chromiumSandbox = process.getuid?.() !== 0
    const app = await _electron.launch({ executablePath, args: [CHECKOUT], env, chromiumSandbox })
    onTestFinished(() => app.close())
    const page = await app.firstWindow()
    await page.waitForURL('app://commonpool/')
    await smoke(page, (path) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      }, path),
    )
  })
})
