// The real screens in the desktop host: its menu, its keys and its content policy.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { launchDesktop } from '../support/desktop'
import { hasElectron } from '../support/electron'
import { fetchFrom, join as joinAs, phoneAt } from '../support/phone'
import { needs } from '../support/programs'
import { plainTray } from '../support/pty'
import { scratch } from '../support/scratch'
import { gmAt, screen } from '../e2e/gm'
import { ask, campaignFile, play } from '../hosts/rig'

const SOON = { timeout: 20_000 }

/** A game with two steps of Tension to undo. */
async function launch() {
  const desktop = await launchDesktop({ dataDir: scratch(), args: [campaignFile('Heist')] })
  onTestFinished(() => desktop.quit())
  const { page } = desktop
  for (const delta of [1, 2]) await play(page, [{ type: 'tension', delta }])
  await page.reload()
  await page.getByText('Pick the lock').first().waitFor()
  return { desktop, page, tension: async () => (await ask(page, 'view')).game.tension }
}

describe.skipIf(!hasElectron)('the screens on the desktop', () => {
  it('undo and redo one step, by key or from the menu', async () => {
    const { desktop, page, tension } = await launch()
    await page.keyboard.press('ControlOrMeta+z')
    await expect.poll(tension, SOON).toBe(1)
    await desktop.clickMenu('Undo')
    await expect.poll(tension, SOON).toBe(0)
    await desktop.clickMenu('Redo')
    await expect.poll(tension, SOON).toBe(1)
    await page.keyboard.press('ControlOrMeta+Shift+z')
    await expect.poll(tension, SOON).toBe(3)
  })

  it('turn phones on, admit one and bring on its hand', async () => {
    const { page } = await launch()
    const { url } = (await ask(page, 'seatsOpen', { host: '127.0.0.1', port: 0 })).seats
    expect((await fetchFrom(url, '/')).bytes.toString()).toContain('name="viewport"')
    const phone = await phoneAt(url, (await joinAs(url, { player: 'ana' })).value.token)
    onTestFinished(() => phone.close())
    await page.getByRole('button', { name: 'Admit' }).click()
    await expect.poll(() => phone.view.seat.admitted, SOON).toBe(true)
    await phone.raise({ type: 'propose', player: 'ana', text: 'It rains' })
    await page.getByRole('button', { name: 'Bring on' }).click()
    await expect.poll(() => phone.view.game.tool?.text, SOON).toBe('It rains')
  })

  it('import the notes that were chosen, even after a second chooser is cancelled', async () => {
    const { desktop, page } = await launch()
    const notes = ['Odo', 'Weirside'].map((name) => join(scratch(), `${name}.md`))
    for (const note of notes) writeFileSync(note, 'On stilts.')
    const gm = gmAt(page)
    await gm.keys('Shift+F')
    await gm.click(/^Import/)
    await desktop.answerFile(notes)
    await gm.click('Choose files…')
    await screen(gm.dialog).toContainText('Ready: 2 new pages')
    await desktop.answerFile(null)
    await gm.click('Choose a folder…', 'Import')
    await page.getByText('Imported: 2 new pages').waitFor()
  })

  it.skipIf(process.platform === 'win32' || !needs('socat'))(
    'open a reader again when the laptop wakes',
    async () => {
      const { desktop, page } = await launch()
      const [gm, tray] = [gmAt(page), await plainTray(scratch())]
      onTestFinished(() => tray.close())
      const settings = {
        kind: 'serial',
        path: tray.path,
        mode: 'plain',
        baud: 9600,
        repeats: false,
      }
      await ask(page, 'readerAdd', settings)
      await gm.trayIs('Tray ready')
      await desktop.main(({ powerMonitor }) => void powerMonitor.emit('resume'))
      await page.getByText('The tray is back').waitFor()
      await play(page, [{ type: 'roll', character: 'zoe', dice: 2 }])
      tray.throw('7 2')
      await gm.hasFaces('72')
    },
  )

  it('let go of the campaign when Windows shuts down', async () => {
    const file = campaignFile('Heist')
    const desktop = await launchDesktop({ dataDir: scratch(), args: [file] })
    onTestFinished(() => desktop.kill())
    await expect.poll(() => existsSync(`${file}.lock`), SOON).toBe(true)
    await desktop.main(({ windows }) => void windows[0].emit('session-end'))
    expect(existsSync(`${file}.lock`)).toBe(false)
  })

  // On macOS, Cmd+Z in a text field also arrives by way of the menu.
  it('give the menu’s Undo to a field that is being typed in', async () => {
    const { desktop, page, tension } = await launch()
    const field = page.getByLabel(/^Search the/)
    await field.pressSequentially('x')
    await desktop.clickMenu('Undo')
    await expect.poll(() => field.inputValue(), SOON).toBe('')
    await desktop.clickMenu('Redo')
    await expect.poll(() => field.inputValue(), SOON).toBe('x')
    expect(await tension()).toBe(3)
  })

  it('answer the rest of the menu, and load nothing that the policy forbids', async () => {
    const { desktop, page } = await launch()
    await page.addInitScript(`window.forbidden = []
      addEventListener('securitypolicyviolation', (event) => forbidden.push(event.blockedURI))`)
    await page.reload()
    await page.getByText('Pick the lock').first().waitFor()

    for (const [label, name] of [
      ['Keys', /keys/i],
      ['Dice Readers', /readers/i],
      ['Export the Log', /export/i],
    ]) {
      await desktop.clickMenu(label)
      await page.getByRole('dialog', { name }).waitFor()
      await page.keyboard.press('Escape')
      await page.getByRole('dialog', { name }).waitFor({ state: 'hidden' })
    }
    for (const label of ['Save a Copy', 'Save a Clean Copy']) {
      const path = join(scratch(), `${label}.commonpool`)
      await desktop.answerFile(path)
      await desktop.clickMenu(label)
      await page.getByText(`${label}.commonpool`).waitFor()
      expect(readFileSync(path, 'utf8')).toContain('Pick the lock')
    }
    await desktop.clickMenu('Campaigns')
    await expect.poll(async () => (await ask(page, 'view')).game, SOON).toBeNull()
    expect(await page.evaluate('forbidden')).toEqual([])
  })
})
