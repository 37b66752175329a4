import { renameSync } from 'node:fs'

const WAITS_MS = [10, 30, 60, 100, 200, 400]
const HELD_OPEN = new Set<unknown>(['EPERM', 'EACCES', 'EBUSY'])

export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)
}

/**
 * Windows refuses a rename while another program has either file open, and calls that a lack of
 * permission. An antivirus lets go within a moment; a spreadsheet does not, and gets EBUSY.
 */
export function rename(
  from: string,
  to: string,
  { platform, move } = { platform: process.platform, move: renameSync },
): void {
  for (let tries = 0; ; tries++) {
    try {
      return move(from, to)
    } catch (error) {
      const failure = error as NodeJS.ErrnoException
      if (platform !== 'win32' || !HELD_OPEN.has(failure.code)) throw error
      const wait = WAITS_MS[tries]
      if (wait === undefined) throw Object.assign(failure, { code: 'EBUSY' })
      pause(wait)
    }
  }
}
