/** What must hold of the app wherever it has been put. */
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { ask, call } from '../hosts/rig'
import { launchDesktop } from '../support/desktop'
import { CHECKOUT, ELECTRON } from '../support/electron'
import { fetchFrom } from '../support/phone'
import { scratch } from '../support/scratch'

/** Without what npm and vitest add, which would steer the programs that these tests start. */
export const CLEAN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|NODE_ENV$|VITEST)/.test(name),
  ),
)

/** Runs electron-builder around the tests' Electron, and gives the folder that it wrote to. */
export function pack(targets: string[], env = {}): string {
  const output = scratch()
  const settings = [`-c.electronDist=${dirname(ELECTRON)}`, `-c.directories.output=${output}`]
  const args = ['--no', '--', 'electron-builder', ...targets, '--publish=never', ...settings]
  execFileSync('npx', args, { cwd: CHECKOUT, env: { ...CLEAN_ENV, ...env }, stdio: 'inherit' })
  return output
}

/** The sample's Heron has a portrait, which only the scaler's worker can draw. */
export async function expectPicture(page): Promise<void> {
  await page.getByRole('region', { name: 'Pools' }).waitFor()
  await page.keyboard.press('Shift+F')
  await page.keyboard.type('The Heron')
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.world .picture img')].some((each) => each.naturalWidth),
  )
}

export async function expectDesktopToOpen(root: string): Promise<void> {
  const desktop = await launchDesktop({ root, dataDir: join(scratch(), 'data') })
  onTestFinished(() => desktop.quit())
  await ask(desktop.page, 'createCampaign', { name: 'Far from home' })
  await desktop.page.getByText('Far from home').first().waitFor()
  const { seats } = await ask(desktop.page, 'seatsOpen', { host: '127.0.0.1', port: 0 })
  expect((await fetchFrom(seats.url, '/')).status).toBe(200)
  const path = join(scratch(), 'log.md')
  await desktop.answerFile(path)
  await call(desktop.page, 'saveFile', { kind: 'export', format: 'md' })
  expect(readFileSync(path, 'utf8')).toContain('# Far from home')
  await ask(desktop.page, 'openSample')
  await expectPicture(desktop.page)
  expect(await ask(desktop.page, 'trayPorts')).toBeInstanceOf(Array)
}
