// A whole evening with three phones and a tablet, each at an address that is no secure context.
import { readFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished } from 'vitest'
import { FIVE, screen } from '../e2e/gm'
import { bringOn, playerAt, seat, SMALL_PHONE } from '../e2e/player'
import { hasBrowser } from '../support/browser'
import { needs } from '../support/programs'
import { fakeTray } from '../support/pty'
import { scratch } from '../support/scratch'
import { canNetwork } from './network'
import { laptopOnWifi, scan, tableOnWifi } from './table'

const OUT = 'Out of touch'

describe.skipIf(!canNetwork || !hasBrowser || !needs('zbarimg') || !needs('socat'))(
  'on Wi-Fi',
  () => {
    it('phones wait for the Wi-Fi, and do not settle on a virtual machine’s address', async () => {
      const { network, gm } = await laptopOnWifi(FIVE)
      const rejoin = await network.leave()
      await gm.keys('Shift+M Enter')
      await screen(gm.dialog).toContainText('no network that phones can reach')
      await screen(gm.dialog).toContainText('Virtual machines (docker0) 10.99.0.1')
      await rejoin()
      await gm.click('Turn phones on')
      expect(await scan(gm.page)).toMatch(/^http:\/\/10\.77\.0\.1:/)
    })

    it('an evening survives cut links, a restart and a new address', async () => {
      const secret = { type: 'establish', name: 'Vesk', text: 'HUSH', secret: true }
      const { network, gm, url, file, pageIn, restart } = await tableOnWifi([...FIVE, secret])
      expect(url).toMatch(/^http:\/\/10\.77\.0\.1:8687\/#join=/)
      const [near, far] = [await network.join(), await network.join()]
      const [nearby, faraway] = [await near.browser(), await far.browser()]
      const heard = []
      const device = async (browser, kind = SMALL_PHONE) => {
        const page = await pageIn(browser, kind)
        page.on('websocket', (socket) =>
          socket.on('framereceived', ({ payload }) => heard.push(payload)),
        )
        return page
      }
      const tablet = await seat(gm, await device(nearby, {}), url, 'This is the table display')
      await gm.keys('Shift+M')
      await gm.click('Show the code on the display')
      await gm.keys('Escape')
      const ana = await seat(gm, await device(nearby), await scan(tablet.page), 'Ana')
      const ben = await seat(gm, await device(nearby), url, 'Ben')
      const cy = await seat(gm, await device(faraway), url, 'Cy')
      expect(await cy.page.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([
        false,
        false,
      ])
      const isBack = (player) =>
        screen(player.page.locator('body')).not.toContainText(OUT, { timeout: 60_000 })

      // The link goes in mid-vote, and the vote waits on the phone.
      await ana.raises('Propose', 'A bell lies under the weir')
      await bringOn(gm, 'A bell lies')
      await tablet.sees('Waiting for Ben and Cy to vote')
      await cy.tap('Withhold…')
      let mend = far.cut()
      await cy.write('It was stolen long ago')
      await cy.tap('Withhold')
      await ben.tap('Agree')
      await tablet.sees('Waiting for Cy to vote')
      await cy.sees('What you sent is waiting')
      mend()
      await isBack(cy)
      await gm.sees('It was stolen long ago')
      await gm.keys('Enter 2')
      await screen(ana.page.getByRole('img', { name: 'd6: 2' }).first()).toBeVisible()
      await ana.throws('461')
      await gm.sees('It stands as Ana described it')
      await gm.keys('Enter')
      await gm.hasPools([4, 4, 5, 4, 4, 4, 0])

      // In mid-throw the faces arrive and the reply does not, so the phone sends them again.
      const tray = await fakeTray(scratch())
      onTestFinished(() => tray.close())
      await gm.connect(tray.path)
      await cy.tap('Roll', 'Might 3', 'Raise my hand')
      await bringOn(gm, 'Sandra rolls Might')
      await ben.tap('Assist Sandra…', 'Mark Stealth, and help')
      await gm.hasFaces('____')
      tray.throw('d8:2')
      await screen(cy.page.getByRole('img', { name: 'd8: 2' }).first()).toBeVisible()
      await cy.tap('5', '3')
      mend = far.loseReplies()
      await cy.tap('Send the faces')
      await gm.hasFaces('253_')
      await cy.sees(OUT)
      mend()
      await isBack(cy)
      await screen(cy.button('Sending…')).toHaveCount(0)
      await gm.hasFaces('253_')
      await ben.throws('7')
      await gm.hasFaces('2537')
      await gm.keys('Enter')
      await screen(gm.entry()).toContainText('read by the tray, typed by Cy, typed by Ben')
      await ben.sees('Stealth: 1 mark')

      // The app dies with a vote unsent, a hand up and words half typed.
      await ben.raises('Ask the table', 'Who stole the bell?')
      await ana.tap('Propose')
      await ana.write('The ferryman knows wh')
      await gm.keys('p 4 Enter')
      await cy.sees('Do you agree?')
      await restart(async () => {
        await cy.sees(OUT)
        await cy.tap('Withhold…', 'Withhold')
      })
      await gm.click('Turn phones on')
      await gm.sees('Cy withholds')
      await ana.page.reload()
      await screen(ana.page.locator('textarea')).toHaveValue('The ferryman knows wh')
      await ana.tap('Back')
      await gm.keys('3 y Enter')
      await gm.sees('Just now')

      await bringOn(gm, 'Who stole the bell?')
      await cy.raises('Answer it', 'The miller')
      await bringOn(gm, 'The miller')
      await gm.say('s', 'His daughter')
      await cy.tap('Yes')
      await gm.sees('A change, taken')
      await gm.keys('Enter g 1 2 3 Enter')
      await Promise.all(
        [ben, cy].map(async (player, at) => {
          await player.write(`Part ${at}`)
          await player.tap('Ready to throw')
          await player.throws(['62', '43'][at])
        }),
      )
      await gm.sees('Accept 2 rolls')
      await gm.keys('Enter')
      await ana.tap('Ready to throw')
      await ana.throws('512')
      await ben.tap('Deus Ex Machina', 'Raise my hand')
      await bringOn(gm, 'Add 1 die')
      await ben.throws('3')
      await gm.sees('takes the roll from')
      await gm.keys('Enter Enter')
      for (const part of [/Wren leads Mike and Sandra.*Clean/, /Part 062Mixed/, /Part 143Grim/]) {
        await screen(gm.entry()).toContainText(part)
      }
      await cy.tap('World')
      await cy.sees('His daughter')

      network.moveTo('10.77.0.9')
      await gm.keys('Shift+M')
      await screen(gm.dialog).toContainText('address has changed')
      await gm.click(/^Wi-Fi \(wlan0\) 10\.77\.0\.9/)
      await screen(gm.dialog).toContainText('10.77.0.9:8687')
      const again = playerAt(ana.page)
      await ana.page.goto(await scan(gm.page))
      await again.sees('Who are you?')
      await gm.keys('Escape Shift+E Enter')
      await gm.sees('Session 1 is over')

      const lines = readFileSync(file, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
      const cys = lines
        .filter(({ player }) => player === 'p3')
        .map(({ events }) => events.at(-1).type)
      expect(cys.join(' ')).toBe(
        'voteCast facesEntered voteCast changeSuggested rollOpened facesEntered',
      )
      expect(heard.join()).toContain('His daughter')
      expect(heard.join()).not.toMatch(/HUSH|Vesk/)
    })
  },
)
