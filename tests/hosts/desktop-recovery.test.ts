import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasBrowser } from '../support/browser'
import { launchDesktop } from '../support/desktop'
import { scratch } from '../support/scratch'
import { ask, bareApp, campaignFile, play } from './rig'

const SOON = { timeout: 20_000 }

async function launch(root) {
  const desktop = await launchDesktop({ root, dataDir: scratch(), args: [campaignFile('Heist')] })
  onTestFinished(() => desktop.quit())
  return desktop
}

async function errorLog(desktop) {
  await desktop.clickMenu('Open the Error Log')
  await expect.poll(() => desktop.opened().length, SOON).toBeGreaterThan(0)
  return readFileSync(desktop.opened().at(-1), 'utf8')
}

async function expectGameBack(desktop) {
  await expect.poll(async () => (await ask(desktop.page, 'view')).game.name, SOON).toBe('Heist')
  expect((await play(desktop.page, [{ type: 'tension', delta: 1 }])).game.tension).toBe(1)
}

describe.skipIf(!hasBrowser)('a desktop app in trouble', () => {
  it('comes back from a crashed page, by way of the error log', async () => {
    const desktop = await launch(await bareApp())
    const devTools = await desktop.page.context().newCDPSession(desktop.page)
    devTools.send('Page.crash').catch(() => undefined)
    expect((await desktop.answerMessage('Open the error log')).detail).toContain('crashed')
    await desktop.answerMessage('Back to the game')
    await expectGameBack(desktop)
    expect(readFileSync(desktop.opened()[0], 'utf8')).toContain('crashed')
  })

  it.each([
    ['a failed preload', 'out/preload/index.cjs', 'require("node:fs")', 'module not found'],
    ['a missing page', 'out/renderer/index.html', null, 'did not load'],
    [
      'a page that stays blank',
      'out/renderer/assets/page.js',
      'throw new Error()',
      'did not start',
    ],
  ])('says so after %s, logs it, and offers a way back', async (_what, file, broken, cause) => {
    const root = await bareApp()
    const path = join(root, file)
    const whole = readFileSync(path)
    if (broken) writeFileSync(path, broken)
    else rmSync(path)
    const desktop = await launch(root)
    expect((await desktop.answerMessage('Open the error log')).detail).toContain(cause)
    writeFileSync(path, whole)
    await desktop.answerMessage('Back to the game')
    await expectGameBack(desktop)
    expect(await errorLog(desktop)).toContain(cause)
  })

  it('can be closed from the message', async () => {
    const root = await bareApp()
    rmSync(join(root, 'out/renderer/index.html'))
    const desktop = await launch(root)
    await desktop.answerMessage('Close the window')
    expect(await desktop.exited).toBe(0)
  })

  it.each(['throwInMain', 'rejectInMain'])('tells the GM and plays on after %s', async (fault) => {
    const desktop = await launch(await bareApp())
    await desktop.main(fault, 'The dice fell off the table')
    await expect.poll(() => desktop.page.evaluate('heard.views.at(-1)?.notice'), SOON).toBeTruthy()
    await expectGameBack(desktop)
    expect(await errorLog(desktop)).toContain('The dice fell off the table')
  })
})
