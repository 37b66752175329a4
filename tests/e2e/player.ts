/** A player with a phone in their hand. */
import type { Page } from '@playwright/test'
import { socketTo } from '../support/window'
import { screen } from './gm'

export const SMALL_PHONE = {
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 2,
}

export function playerAt(page: Page) {
  const button = (name) => page.getByRole('button', { name, exact: true, disabled: false }).first()
  const player = {
    page,
    button,
    /** Buttons by name. A face is its digit. */
    async tap(...names: (string | RegExp)[]) {
      for (const name of names) await button(name).click()
    },
    write: (text: string) => page.locator('textarea').first().fill(text),
    sees: (text: string | RegExp) => screen(page.locator('body')).toContainText(text),
    /** The page finds out at once, as it does on waking, and not after seconds of silence. */
    async setOffline(isOffline: boolean) {
      await page.context().setOffline(isOffline)
      if (!isOffline) return screen(page.getByText('Out of touch')).toHaveCount(0)
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
      await player.sees('Out of touch')
    },
    async throws(faces: string) {
      await player.tap(...faces, 'Send the faces')
    },
    async raises(what: string, text?: string) {
      await player.tap(what)
      if (text) await player.write(text)
      await player.tap('Raise my hand')
      await player.sees('Waiting for the GM')
    },
  }
  return player
}

/** Turns phones on at this computer's loopback, and gives the address in the code. */
export async function phonesOn(gm, port = 0): Promise<string> {
  const window = await socketTo(gm.served.url)
  const { value } = await window.send('seatsOpen', { host: '127.0.0.1', port })
  window.close()
  return value.seats.url
}

/** One tap by the player, and one key by the GM. */
export async function seat(gm, page: Page, url: string, name: string) {
  const player = playerAt(page)
  await page.goto(url)
  await player.tap(name)
  await admit(gm)
  await screen(page.locator('nav, [aria-label=Pools]')).toBeVisible()
  return player
}

export async function admit(gm) {
  const asking = gm.page.getByRole('button', { name: 'Admit' })
  await asking.first().waitFor()
  await gm.keys('Shift+Y')
  await screen(asking).toHaveCount(0)
}

/** Presses the key once the hand is on the GM's screen. */
export async function bringOn(gm, sign: string) {
  const hand = gm.page.getByRole('region', { name: 'Raised hands' }).getByText(sign)
  await hand.waitFor()
  await gm.keys('>')
  await screen(hand).toHaveCount(0)
}
