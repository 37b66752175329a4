/** The built app under `serve`, in a real browser. Any error on a page fails its test. */
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { hasBrowser, launchBrowser } from '../support/browser'
import { scratch } from '../support/scratch'
import { serve } from '../support/serve'
import { campaignOf, gmAt } from './gm'

let browser
beforeAll(async () => {
  if (hasBrowser) browser = await launchBrowser()
})
afterAll(() => browser?.close())

/** With no commands and no file, it opens at the start screen. */
export async function sitDown(
  commands?: object[],
  { dataDir = scratch(), file = undefined, ...options } = {},
) {
  const served = await serve({ dataDir, file: commands ? campaignOf(scratch(), commands) : file })
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    colorScheme: 'dark',
    ...options,
  })
  const errors = []
  context.on('weberror', (error) => errors.push(error.error().message))
  context.on('console', (message) => {
    // Refused uploads are logged by the browser, and axe cannot run in the sandboxed preview.
    if (message.type() === 'error' && !/status of 4|sandboxed/.test(message.text()))
      errors.push(message.text())
  })
  onTestFinished(async () => {
    const seen = [...errors]
    await context.close()
    await served.stop()
    expect(seen).toEqual([])
  })
  const page = await context.newPage()
  await page.goto(served.url)
  const gm = gmAt(page)
  await (
    commands || file
      ? page.getByRole('region', { name: 'Pools' })
      : page.getByRole('button', { name: 'Create' })
  ).waitFor()
  return Object.assign(gm, { dataDir, served })
}
