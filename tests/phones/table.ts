/** The GM's laptop on the test's Wi-Fi, with phones turned on from its own screen. */
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { campaignOf, gmAt } from '../e2e/gm'
import { scratch } from '../support/scratch'
import { wifi } from './network'

/** What a camera would make of this page. */
export async function scan(page): Promise<string> {
  await page.getByRole('img', { name: 'A QR code' }).waitFor()
  const path = join(scratch(), 'screen.png')
  await page.screenshot({ path })
  return execFileSync('zbarimg', ['--quiet', '--raw', path], { stdio: 'pipe' }).toString().trim()
}

export async function laptopOnWifi(commands: object[]) {
  const network = await wifi()
  const [dataDir, file] = [scratch(), campaignOf(scratch(), commands)]
  const errors = []
  onTestFinished(() => expect(errors).toEqual([]))
  async function pageIn(browser, kind) {
    const context = await browser.newContext(kind)
    context.on('weberror', (error) => errors.push(error.error().message))
    return context.newPage()
  }

  let served = await network.serve(dataDir, file)
  const page = await pageIn(await network.laptop.browser(), {
    viewport: { width: 1366, height: 768 },
    colorScheme: 'dark',
  })
  await page.goto(served.url)
  const gm = gmAt(page)
  await page.getByRole('region', { name: 'Pools' }).waitFor()

  async function restart(meanwhile: () => Promise<unknown>) {
    await served.stop('SIGKILL')
    await meanwhile()
    served = await network.serve(dataDir, file)
    await page.goto('about:blank')
    await page.goto(served.url)
  }
  return { network, gm, file, pageIn, restart }
}

export async function tableOnWifi(commands: object[]) {
  const laptop = await laptopOnWifi(commands)
  await laptop.gm.keys('Shift+M Enter')
  const url = await scan(laptop.gm.page)
  await laptop.gm.keys('Escape')
  return { ...laptop, url }
}
