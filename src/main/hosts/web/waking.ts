/** Only Electron is told that the computer has slept. Plain Node sees it as a jump in the clock. */

const TICK_MS = 1000
/** Far longer than anything that the app does keeps a timer waiting. */
const ASLEEP_MS = 15_000

export function onWaking(listener: () => void): void {
  let last = Date.now()
  setInterval(() => {
    if (Date.now() - last > ASLEEP_MS) listener()
    last = Date.now()
  }, TICK_MS).unref()
}
