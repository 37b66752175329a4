/**
 * One writer to a file. A process leaves a claim, an empty file named for itself, in the folder
 * `FILE.lock`, and then looks for rivals. Whoever comes second sees the first, and since no name is
 * shared, clearing a dead process's claim cannot disturb a live one.
 */
import { randomInt } from 'node:crypto'
import { mkdirSync, readdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ok, refuse, type Result } from '../../shared/result'
import { errorCode, quietly } from './files'
import { isRunning, thisProcess } from './processes'

const ATTEMPTS = 5

export interface Lock {
  release(): void
}

function withdraw(folder: string, claim: string): void {
  quietly(() => unlinkSync(join(folder, claim)))
  quietly(() => rmdirSync(folder))
}

/** Gives the claim of whoever holds the lock instead, or null if it is now ours. */
function stake(folder: string, claim: string): string | null {
  quietly(() => mkdirSync(folder))
  writeFileSync(join(folder, claim), '', { flag: 'wx' })
  for (const other of readdirSync(folder)) {
    if (other === claim || !/^\d+-[\da-f]+-\d+$/.test(other)) continue
    if (isRunning(other)) {
      withdraw(folder, claim)
      return other
    }
    quietly(() => unlinkSync(join(folder, other)))
  }
  return null
}

/**
 * `path` has no symbolic links. Gives null where no claim can be left, as on a full disk: the
 * campaign must still open, and the check before each append stands in.
 */
export function lock(path: string): Result<Lock | null> {
  const folder = `${path}.lock`
  const claim = thisProcess()
  let holder: string | null = null
  for (let attempt = 0; attempt < ATTEMPTS && holder !== claim; attempt++) {
    // Two that start together both step back, so each waits a different time.
    if (holder) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(1, 20))
    try {
      holder = stake(folder, claim)
      if (holder === null) return ok({ release: () => withdraw(folder, claim) })
    } catch (error) {
      if (errorCode(error) === 'EEXIST') holder = claim
    }
  }
  if (holder === null) return ok(null)
  const where = holder === claim ? 'here' : `in another Commonpool (process ${parseInt(holder)})`
  return refuse('locked', `“${basename(path)}” is already open ${where}. Close it first.`)
}
