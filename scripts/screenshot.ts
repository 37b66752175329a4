/** `npm run screenshot`: plays on in the sample campaign, and saves the README's picture. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gmAt } from '../tests/e2e/gm'
import { launchBrowser } from '../tests/support/browser'
import { serve } from '../tests/support/serve'

const dataDir = mkdtempSync(join(tmpdir(), 'commonpool-'))
const [served, browser] = [await serve({ dataDir }), await launchBrowser()]
try {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    deviceScaleFactor: 1.5,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  })
  await page.goto(served.url)
  const gm = gmAt(page)
  await gm.click(/sample campaign/)
  await gm.say('g 1 Enter w', 'Row the moon home before the Heron counts the boats')
  await gm.keys('2 7 4 2 1 8 3 1 Enter 1 z 7 2')
  await gm.sees('Wren leads with')
  await gm.looks()
  await page.screenshot({ path: 'docs/screenshot.png' })
} finally {
  await Promise.all([browser.close(), served.stop()])
  rmSync(dataDir, { recursive: true, force: true })
}
