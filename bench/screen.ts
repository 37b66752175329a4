/** From a key press, or a tray's line, to the painted result: the built app in Chromium. */
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Page } from '@playwright/test'
import { Campaign } from '../src/main/campaign/campaign'
import { Story } from '../src/main/log/story'
import { gmAt } from '../tests/e2e/gm'
import { hasBrowser, launchBrowser } from '../tests/support/browser'
import { needs } from '../tests/support/programs'
import { fakeTray, type FakeTray } from '../tests/support/pty'
import { serve } from '../tests/support/serve'
import { duration, median, must, quantile, TWO_FRAMES_MS, type Files, type Row } from './measure'
import { freshSession } from './script'

const ROUNDS = 25
/** A quick typist's pace, though too slow to be a double Enter. */
const [HELD_MS, PAUSE_MS] = [60, 200]

/** A key or a throw, and what the prompt and its dice then show, and the log's top entry. */
const ROUND: [string, RegExp][] = [
  ['p', /Who proposes/],
  ['1', /What does .* propose/],
  ['Enter', /Does anyone withhold/],
  ['Enter', /Just now.*proposes.*LOG.*proposes/],
  ['r', /Who rolls/],
  ['1', /What does .* roll/],
  ['0', /How many d8/],
  ['3', /rolls 3 d8/],
  ['5', /d8: 5/],
  ['d8:3', /d8: 3/],
  ['d8:7', /It works, at a price/],
  ['Enter', /Just now.*Mixed.*LOG.*Mixed/],
  ['r', /Who rolls/],
  ['2', /What does .* roll/],
  ['0', /How many d8/],
  ['2', /rolls 2 d8/],
  ['d8:4 d8:2', /It goes badly/],
  ['ArrowRight', /Type the right face/],
  ['8', /It works\./],
  ['Enter', /Just now.*Clean.*LOG.*Clean/],
]

/** Runs in the page. `painted` gives the clock once a frame that shows the sign has been painted. */
export const WATCH = `
  const clock = (time) => performance.timeOrigin + time
  for (const input of ['keydown', 'pointerup']) {
    addEventListener(input, (event) => event.isTrusted && (window.pressed = clock(event.timeStamp)), true)
  }
  const shown = () => [
    document.querySelector('main').textContent,
    ...[...document.querySelectorAll('main .pad :is(svg, input)')].map((part) => part.placeholder ?? part.ariaLabel),
    'LOG',
    document.querySelector('aside article')?.textContent,
  ].join(' ')
  window.painted = (sign) =>
    new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        if (!sign.test(shown())) return
        changes.disconnect()
        const done = () => resolve([clock(performance.now()), window.pressed])
        requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' }))
      })
      changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
    })`

/** When the page painted the sign, and when it last had a key or a tap. */
export async function painted(page: Page, sign: RegExp): Promise<[number, number]> {
  const watching = page.evaluate<[number, number]>(`painted(${sign})`)
  const times = await Promise.race([watching, sleep(10_000, null, { ref: false })])
  if (!times) throw new Error(`The screen did not show ${sign}.`)
  return times
}

export interface Laptop {
  browser: Browser
  page: Page
  tray: FakeTray
  url: string
}

/** Milliseconds for each key, and for each throw. */
export async function playRound({ page, tray }: Laptop): Promise<[number[], number[]]> {
  const [keys, throws]: [number[], number[]] = [[], []]
  for (const [input, sign] of ROUND) {
    // Asked for ahead, so that the asking does not compete with the app for the processor.
    const watching = painted(page, sign)
    await sleep(PAUSE_MS)
    const thrown = input.includes(':')
    const start = performance.timeOrigin + performance.now()
    if (thrown) tray.throw(input)
    else await page.keyboard.press(input, { delay: HELD_MS })
    const [shown, pressed] = await watching
    ;(thrown ? throws : keys).push(shown - (thrown ? start : pressed))
  }
  return [keys, throws]
}

function dealtCopy(folder: string, long: string): string {
  const file = join(folder, 'Bench.commonpool')
  writeFileSync(file, readFileSync(long), { flush: true })
  const campaign = must(Campaign.open(file, new Story()))
  must(campaign.dispatch(freshSession(campaign.state), { actor: { kind: 'script' } }))
  campaign.close()
  return file
}

/** A fresh session of the long campaign on the GM's screen, with a tray. */
export async function onLaptop(
  files: Files,
  measure: (laptop: Laptop) => Promise<Row[]>,
): Promise<Row[]> {
  if (!hasBrowser || !needs('socat')) return []
  const dataDir = mkdtempSync(join(files.folder, 'screen-'))
  const served = await serve({ dataDir, file: dealtCopy(dataDir, files.long) })
  const [browser, tray] = [await launchBrowser(), await fakeTray(dataDir)]
  try {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 } })
    await context.addInitScript(WATCH)
    const page = await context.newPage()
    await page.goto(served.url)
    const gm = gmAt(page)
    await gm.sees('Previously')
    await gm.connect(tray.path)
    return await measure({ browser, page, tray, url: served.url })
  } finally {
    await Promise.all([browser.close(), tray.close(), served.stop()])
  }
}

function row(what: string, taken: number[]): Row {
  const slow = quantile(taken, 0.95)
  return {
    measure: `${what}, 95th percentile`,
    result: `${duration(slow)}; median ${duration(median(taken))}`,
    goal: `${TWO_FRAMES_MS} ms`,
    holds: slow <= TWO_FRAMES_MS,
  }
}

export function painting(files: Files): Promise<Row[]> {
  return onLaptop(files, async (laptop) => {
    const rounds: [number[], number[]][] = []
    for (let round = 0; round < ROUNDS; round++) rounds.push(await playRound(laptop))
    return [
      row(
        'A key to the painted result and its log entry',
        rounds.flatMap(([keys]) => keys),
      ),
      row(
        'A tray’s line to the painted result',
        rounds.flatMap(([, throws]) => throws),
      ),
    ]
  })
}
