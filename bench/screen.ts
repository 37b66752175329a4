/** From a key press, or a tray's line, to the painted result: the built app in Chromium. */
import { copyFileSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { Campaign } from '../src/main/campaign/campaign'
import { Story } from '../src/main/log/story'
import { gmAt } from '../tests/e2e/gm'
import { hasBrowser, launchBrowser } from '../tests/support/browser'
import { needs } from '../tests/support/programs'
import { fakeTray, type FakeTray } from '../tests/support/pty'
import { serve } from '../tests/support/serve'
import { duration, median, must, quantile, type Files, type Row } from './measure'
import { freshSession } from './script'

const TWO_FRAMES_MS = 33
const ROUNDS = 25
/** A quick typist's pace, though too slow to be a double Enter. */
const [HELD_MS, PAUSE_MS] = [60, 200]

/** A key or a throw, and what the prompt and its dice then show. */
const ROUND: [string, RegExp][] = [
  ['p', /Who proposes/],
  ['1', /What does .* propose/],
  ['Enter', /Does anyone withhold/],
  ['Enter', /Just now.*proposes/],
  ['r', /Who rolls/],
  ['1', /What does .* roll/],
  ['0', /How many d8/],
  ['3', /rolls 3 d8/],
  ['5', /d8: 5/],
  ['d8:3', /d8: 3/],
  ['d8:7', /It works, at a price/],
  ['Enter', /Just now.*Mixed/],
  ['r', /Who rolls/],
  ['2', /What does .* roll/],
  ['0', /How many d8/],
  ['2', /rolls 2 d8/],
  ['d8:4 d8:2', /It goes badly/],
  ['ArrowRight', /Type the right face/],
  ['8', /It works\./],
  ['Enter', /Just now.*Clean/],
]

/** Runs in the page. `painted` gives the clock once a frame that shows the sign has been painted. */
const WATCH = `
  const clock = (time) => performance.timeOrigin + time
  addEventListener('keydown', (event) => event.isTrusted && (window.pressed = clock(event.timeStamp)), true)
  const shown = () => [
    document.querySelector('main').textContent,
    ...[...document.querySelectorAll('main .pad :is(svg, input)')].map((part) => part.placeholder ?? part.ariaLabel),
  ].join(' ')
  window.painted = (sign) =>
    new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        if (!sign.test(shown())) return
        changes.disconnect()
        const done = () => resolve([clock(performance.now()), pressed])
        requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' }))
      })
      changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
    })`

async function toPaint(page: Page, tray: FakeTray, input: string, sign: RegExp): Promise<number> {
  // Asked for ahead, so that the asking does not compete with the app for the processor.
  const watching = page.evaluate(`painted(${sign})`)
  await sleep(PAUSE_MS)
  const thrown = input.includes(':')
  const start = performance.timeOrigin + performance.now()
  if (thrown) tray.throw(input)
  else await page.keyboard.press(input, { delay: HELD_MS })
  const times = await Promise.race([watching, sleep(10_000, null, { ref: false })])
  if (!times) throw new Error(`After “${input}” the screen did not show ${sign}.`)
  const [painted, pressed] = times as [number, number]
  return painted - (thrown ? start : pressed)
}

function row(what: string, taken: number[]): Row {
  const slow = quantile(taken, 0.95)
  return {
    measure: `${what} to the painted result at 100,000 steps, 95th percentile`,
    result: `${duration(slow)}; median ${duration(median(taken))}`,
    goal: `${TWO_FRAMES_MS} ms`,
    holds: slow <= TWO_FRAMES_MS,
  }
}

function dealtCopy(folder: string, long: string): string {
  const file = join(folder, 'Bench.commonpool')
  copyFileSync(long, file)
  const campaign = must(Campaign.open(file, new Story()))
  must(campaign.dispatch(freshSession(campaign.state), { actor: { kind: 'script' } }))
  campaign.close()
  return file
}

export async function painting({ folder, long }: Files): Promise<Row[]> {
  if (!hasBrowser || !needs('socat')) return []
  const dataDir = mkdtempSync(join(folder, 'screen-'))
  const served = await serve({ dataDir, file: dealtCopy(dataDir, long) })
  const [browser, tray] = [await launchBrowser(), await fakeTray(dataDir)]
  const [keys, throws]: [number[], number[]] = [[], []]
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
    await page.addInitScript(WATCH)
    await page.goto(served.url)
    const gm = gmAt(page)
    await gm.sees('Previously')
    await gm.connect(tray.path)
    for (let round = 0; round < ROUNDS; round++) {
      for (const [input, sign] of ROUND) {
        ;(input.includes(':') ? throws : keys).push(await toPaint(page, tray, input, sign))
      }
    }
  } finally {
    await Promise.all([browser.close(), tray.close(), served.stop()])
  }
  return [row('A key press', keys), row('A tray’s line', throws)]
}
