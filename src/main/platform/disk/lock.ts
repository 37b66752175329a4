/**
 * One writer to a file. A process leaves a claim, an empty file named for itself, in the folder
 * `FILE.lock`, and then looks for rivals. Whoever comes second sees the first, and since no name is
 * shared, clearing a dead process's claim cannot disturb a live one.
 */
import { randomInt } from 'node:crypto'
import { mkdirSync, readdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { errorCode, quietly } from './files'
import { isRunning, thisProcess } from './processes'

const ATTEMPTS = 4

export interface Lock {
  release(): void
}

function withdraw(folder: string, claim: string): void {
  quietly(() => unlinkSync(join(folder, claim)))
  quietly(() => rmdirSync(folder))
}

/** The claim of another process that is still running. Those of dead ones are cleared away. */
function rivalIn(folder: string, claim: string): string | null {
  for (const other of quietly(() => readdirSync(folder)) ?? []) {
    if (other === claim || !/^\d+-[\da-f]+-\d+$/.test(other)) continue
    if (isRunning(other)) return other
    quietly(() => unlinkSync(join(folder, other)))
  }
  return null
}

function stake(folder: string, claim: string): 'staked' | 'ours already' | 'failed' {
  try {
    quietly(() => mkdirSync(folder))
    writeFileSync(join(folder, claim), '', { flag: 'wx' })
    return 'staked'
  } catch (error) {
    return errorCode(error) === 'EEXIST' ? 'ours already' : 'failed'
  }
}

function locked(path: string, where: string): Refusal {
  return refuse('locked', `“${basename(path)}” is already open ${where}. Close it first.`)
}

/**
 * `path` has no symbolic links. Gives null where no claim can be left, as on a full disk.
 */
export function lock(path: string): Result<Lock | null> {
  const folder = `${path}.lock`
  const claim = thisProcess()
  let rival: string | null = null
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // Two that start together both step back, so each waits a different time.
    if (rival) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(1, 30))
    const staked = stake(folder, claim)
    if (staked === 'ours already') return locked(path, 'here')
    rival = rivalIn(folder, claim)
    if (staked === 'staked' && !rival) return ok({ release: () => withdraw(folder, claim) })
    withdraw(folder, claim)
  }
  return rival ? locked(path, `in another Commonpool (process ${parseInt(rival)})`) : ok(null)
}
