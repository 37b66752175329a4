/** `npm run screenshot`: plays on in the sample campaign, and saves the README's pictures. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gmAt } from '../tests/e2e/gm'
import { phonesOn, seat } from '../tests/e2e/player'
import { launchBrowser } from '../tests/support/browser'
import { join as joinAs } from '../tests/support/phone'
import { serve } from '../tests/support/serve'

const LOOK = { deviceScaleFactor: 1.5, colorScheme: 'dark', reducedMotion: 'reduce' } as const

const dataDir = mkdtempSync(join(tmpdir(), 'commonpool-'))
const [served, browser] = [await serve({ dataDir }), await launchBrowser()]
try {
  const page = await browser.newPage({ ...LOOK, viewport: { width: 1366, height: 768 } })
  await page.goto(served.url)
  const gm = Object.assign(gmAt(page), { served })
  await gm.click(/sample campaign/)
  await gm.keys('Shift+F')
  await gm.write('Heron')
  await page.getByRole('heading', { name: /Heron/ }).first().waitFor()
  await gm.looks()
  await page.screenshot({ path: 'docs/world.png' })
  await gm.click(/Back/)

  await gm.say('g 1 Enter w', 'Row the moon home before the Heron counts the boats')
  await gm.keys('2 7 4 2 1 8 3 1 Enter 1 z 7 2')
  await gm.sees('Wren leads with')
  await gm.looks()
  await page.screenshot({ path: 'docs/screenshot.png' })

  const url = await phonesOn(gm)
  const phone = await browser.newPage({ ...LOOK, viewport: { width: 375, height: 720 } })
  const player = await seat(gm, phone, url, (await joinAs(url)).value.players[0].name)
  await player.tap('6')
  await phone.mouse.move(0, 0)
  await phone.screenshot({ path: 'docs/phone.png' })
} finally {
  await Promise.all([browser.close(), served.stop()])
  rmSync(dataDir, { recursive: true, force: true })
}
