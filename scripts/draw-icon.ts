// Draws the PNG icons from resources/icon.svg: `npx tsx scripts/draw-icon.ts`.
// electron-builder makes each system's icons from the large one. The app itself uses the small one.
import { readFileSync } from 'node:fs'
import { launchBrowser } from '../tests/support/browser'

const browser = await launchBrowser()
const page = await browser.newPage()
await page.setContent(`<body style="margin: 0">${readFileSync('resources/icon.svg', 'utf8')}`)
for (const [name, size] of Object.entries({ icon: 1024, 'icon-small': 128 })) {
  await page.setViewportSize({ width: size, height: size })
  await page.screenshot({ path: `resources/${name}.png`, omitBackground: true })
}
await browser.close()
