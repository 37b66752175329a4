import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasBrowser } from '../support/browser'
import { launchDesktop } from '../support/desktop'
import { scratch } from '../support/scratch'
import { ask, bareApp, campaignFile, play } from '../hosts/rig'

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

/** Presses the way back, waits for the old page to go, and gives what the message said. */
async function goBack(desktop) {
  const old = desktop.page
  const { detail } = await desktop.answerMessage('Back to the game')
  await expect.poll(() => desktop.page !== old, SOON).toBe(true)
  return detail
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
    await goBack(desktop)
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
    await goBack(desktop)
    await expectGameBack(desktop)
    expect(await errorLog(desktop)).toContain(cause)
  })

  it('ends a page that hangs, and comes back', async () => {
    const desktop = await launch(await bareApp())
    await desktop.main('hang', 1, true)
    expect(await goBack(desktop)).toContain('not responding')
    await expectGameBack(desktop)
    expect(await desktop.main('openBoxes')).toBe(0)
    expect(await errorLog(desktop)).toContain('not responding')
  })

  it('takes the message back, and reloads nothing, if the page was only slow', async () => {
    const desktop = await launch(await bareApp())
    await desktop.page.evaluate('window.typed = "half a sentence"')
    await desktop.main('hang', 1, true)
    expect(await desktop.main('openBoxes')).toBe(1)
    await desktop.main('hang', 1, false)
    await expectGameBack(desktop)
    expect(await desktop.main('openBoxes')).toBe(0)
    expect(await desktop.page.evaluate('typed')).toBe('half a sentence')
  })

  it('can be closed from the message while it hangs', async () => {
    const desktop = await launch(await bareApp())
    await desktop.main('hang', 1, true)
    await desktop.answerMessage('Close the window')
    expect(await desktop.exited).toBe(0)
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
