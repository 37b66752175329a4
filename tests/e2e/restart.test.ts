import { readFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasBrowser } from '../support/browser'
import { scratch } from '../support/scratch'
import { serve } from '../support/serve'
import { FIVE, screen, seatTheTable } from './gm'
import { sitDown } from './rig'

describe.skipIf(!hasBrowser)('an evening', { timeout: 180_000 }, () => {
  it('is played in a browser, and outlives a killed server', async () => {
    const first = await sitDown()
    await seatTheTable(first)
    await first.say('q', 'wren 83 p4 Pick the lock')
    await first.sees('Clean')
    await first.page.close()
    await first.served.stop('SIGKILL')

    const gm = await sitDown(undefined, { dataDir: first.dataDir })
    await gm.keys('Enter')
    await gm.hasFaces('834')
    await gm.keys('Enter Shift+E Enter e')
    await screen(gm.dialog.getByLabel('Preview')).toContainText('Pick the lock')
    const [download] = await Promise.all([gm.page.waitForEvent('download'), gm.keys('Enter')])
    expect(download.suggestedFilename()).toBe('The Gilded Academy - story - session 1.md')
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/Wren rolls[^]*Pick the lock/)
  })

  it('has the words that were typed while the server was down, and only once', async () => {
    const gm = await sitDown(FIVE, { dataDir: scratch(), mayLoseServer: true })
    const field = gm.prompt.locator('textarea')
    await gm.keys('p 1')
    await gm.write('A bell')
    await screen(field).toHaveValue('A bell')
    await gm.restart(async () => {
      await screen(gm.page.locator('body')).toContainText('Commonpool has stopped')
      await gm.write(' under the weir')
    })
    await gm.keys('p 1')
    await screen(field).toHaveValue('A bell under the weir')
    await gm.write(' rings')
    await screen(field).toHaveValue('A bell under the weir rings')
    await gm.restart()
    await gm.keys('p 1')
    await screen(field).toHaveValue('A bell under the weir rings')
  })

  it('has a TV that, after a restart, names Shift+T and not the GM’s address', async () => {
    const gm = await sitDown(FIVE, { dataDir: scratch(), mayLoseServer: true })
    const display = await gm.openDisplay()
    await gm.served.stop()
    const next = await serve({ dataDir: gm.dataDir, port: Number(new URL(gm.served.url).port) })
    onTestFinished(() => next.stop())
    await screen(display.locator('body')).toContainText('Press Shift+T on the GM’s screen')
    await display.reload()
    await screen(display.locator('body')).toContainText('Press Shift+T on the GM’s screen')
    await screen(display.locator('body')).not.toContainText('address')
  })
})
