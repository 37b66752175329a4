// Pretend Pixels dice, through real Chromium's Bluetooth and a private D-Bus.
import { describe, expect, it, onTestFinished } from 'vitest'
import { chromium } from '@playwright/test'
import { campaignOf, FIVE, gmAt, screen } from '../e2e/gm'
import { ask } from '../hosts/rig'
import { executablePath, hasBrowser } from '../support/browser'
import { launchDesktop } from '../support/desktop'
import { hasElectron } from '../support/electron'
import { FIRMWARES, hasBus, pretendRadio } from '../support/pixels'
import { scratch } from '../support/scratch'
import { serve } from '../support/serve'

const SOON = { timeout: 30_000 }

async function withRadio() {
  const radio = await pretendRadio()
  onTestFinished(() => radio.close())
  return radio
}

describe.skipIf(!hasBus)('Pixels dice', () => {
  it.skipIf(!hasElectron)(
    'play a Group Challenge with no face typed, and come back by themselves',
    async () => {
      const radio = await withRadio()
      const owners = { Ruby: 'Ana', Jade: 'Ben', Onyx: 'Cy' }
      const [ruby, jade, onyx] = Object.values(FIRMWARES).map((firmware, at) =>
        radio.die(Object.keys(owners)[at], firmware),
      )
      const dataDir = scratch()
      const options = { dataDir, args: [campaignOf(dataDir, FIVE)], env: radio.env }
      let desktop = await launchDesktop(options)
      onTestFinished(() => desktop.quit())
      const states = async () =>
        (await ask(desktop.page, 'view')).tray.readers.map(({ state }) => state)
      const gm = gmAt(desktop.page)
      await gm.sees('The dice are dealt')
      await gm.keys('y')
      expect(await desktop.main(({ windows }) => windows.length)).toBe(1)
      await gm.click('Find Pixels dice')
      for (const [name, owner] of Object.entries(owners)) {
        await gm.click(`Add ${name}`)
        await gm.dialog.getByLabel(`Whose ${name} is`).selectOption(`${owner}’s`)
        await screen(gm.dialog.getByRole('listitem', { name })).toContainText(
          /Die ready[^]*Battery 80%/,
        )
      }
      await gm.keys('Escape')

      const dice = async () =>
        (await ask(desktop.page, 'view')).game.rolls.map((roll) =>
          roll.dice.map(({ face }) => face),
        )
      await gm.keys('g 1 2 3 Enter 1 ArrowDown 1')
      await expect.poll(dice, SOON).toEqual([
        [null, null],
        [null, null],
      ])
      await expect
        .poll(() => [ruby, jade, onyx].map(({ seen }) => seen.blinks), SOON)
        .toEqual([0, 1, 1])
      onyx.roll(7)
      jade.roll(8)
      await expect.poll(dice, SOON).toEqual([
        [8, null],
        [7, null],
      ])
      jade.away = true
      jade.drop()
      await expect.poll(states, SOON).toEqual(['ready', 'lost', 'ready'])
      jade.away = false
      await expect.poll(states, SOON).toEqual(['ready', 'ready', 'ready'])
      jade.roll(2)
      onyx.roll(7)
      await gm.sees('Accept 2 rolls')
      await gm.keys('Enter')
      await gm.sees('What does Wren')
      await gm.keys('1')
      await expect.poll(() => ruby.seen.blinks, SOON).toBe(1)
      for (const [at] of (await dice())[0].entries()) ruby.roll(at === 0 ? 8 : 3)
      await gm.sees('That stands for everyone')

      await desktop.quit()
      for (const die of [ruby, jade, onyx]) die.drop()
      desktop = await launchDesktop(options)
      await expect.poll(states, SOON).toEqual(['ready', 'ready', 'ready'])
      expect((await ask(desktop.page, 'view')).tray.readers.map(({ player }) => player)).toEqual([
        'p1',
        'p2',
        'p3',
      ])
    },
  )

  it.skipIf(!hasElectron)('that are switched off do not hold up the one that is on', async () => {
    const radio = await withRadio()
    const names = ['Ruby', 'Jade', 'Onyx', 'Opal', 'Jet', 'Amber', 'Pearl']
    const [ruby, ...others] = names.map((name) => radio.die(name))
    const dataDir = scratch()
    const args = [campaignOf(dataDir, FIVE)]
    const desktop = await launchDesktop({ dataDir, args, env: radio.env })
    onTestFinished(() => desktop.quit())
    const gm = gmAt(desktop.page)
    await gm.sees('The dice are dealt')
    await gm.keys('y')
    await gm.click('Find Pixels dice')
    for (const name of names) {
      await gm.click(`Add ${name}`)
      await screen(gm.dialog.getByRole('listitem', { name })).toContainText('Die ready')
    }
    await gm.dialog.getByLabel('Whose Ruby is').selectOption('Ana’s')
    await gm.keys('Escape')

    for (const die of others) Object.assign(die, { off: { tries: 0 } }).drop()
    await expect.poll(() => others.every(({ off }) => off.tries > 0), SOON).toBe(true)
    await gm.trayIs('Jade lost')
    await gm.keys('r 1 1')
    await expect.poll(() => ruby.seen.blinks, SOON).toBe(1)
    for (const face of [8, 3]) ruby.roll(face)
    await gm.hasFaces('83')
  })

  it.skipIf(!hasElectron)('say that Bluetooth is off, while typing goes on', async () => {
    const radio = await withRadio()
    radio.power(false)
    const desktop = await launchDesktop({
      dataDir: scratch(),
      args: [campaignOf(scratch(), FIVE)],
      env: radio.env,
    })
    onTestFinished(() => desktop.quit())
    const gm = gmAt(desktop.page)
    await gm.sees('The dice are dealt')
    await gm.keys('y')
    await gm.click('Find Pixels dice')
    await screen(gm.dialog).toContainText('Bluetooth is off')
    await gm.keys('Escape r 1 1 8 3')
    await gm.hasFaces('83')
  })

  it.skipIf(!hasBrowser)('are read in a browser too', async () => {
    const radio = await withRadio()
    const ruby = radio.die('Ruby')
    const served = await serve({ dataDir: scratch(), file: campaignOf(scratch(), FIVE) })
    const args = ['--disable-gpu', '--enable-features=WebBluetooth']
    const browser = await chromium.launch({
      executablePath,
      args,
      env: { ...process.env, ...radio.env },
    })
    onTestFinished(() => browser.close().then(() => served.stop()))
    const page = await browser.newPage()
    const tools = await page.context().newCDPSession(page)
    await tools.send('DeviceAccess.enable')
    tools.on('DeviceAccess.deviceRequestPrompted', ({ id, devices: [device] }) => {
      if (device)
        tools.send('DeviceAccess.selectPrompt', { id, deviceId: device.id }).catch(() => null)
    })
    await page.goto(served.url)
    const gm = gmAt(page)
    await gm.sees('The dice are dealt')
    await gm.keys('y')
    await gm.click('Find Pixels dice')
    await gm.trayIs('Dice ready')
    await gm.keys('Escape r 1 1')
    await gm.hasFaces('__')
    for (const face of [6, 6]) ruby.roll(face)
    await gm.hasFaces('66')
  })
})
