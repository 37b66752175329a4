/** Which Electron the tests run on, and how it is started. */
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { DESK_PROGRAMS } from './desk'
import { findProgram, missing, needs } from './programs'

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))
export const onLinux = process.platform === 'linux'

/** Read from its package's files, as asking the package would start a download. */
function downloaded(): string[] {
  const folder = join(CHECKOUT, 'node_modules', 'electron')
  const pointer = join(folder, 'path.txt')
  return existsSync(pointer) ? [join(folder, 'dist', readFileSync(pointer, 'utf8'))] : []
}

const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
export const ELECTRON = findProgram(...downloaded(), join(cache, 'commonpool/electron/electron'))

/** For `describe.skipIf(!hasElectron)`. On Linux the tests bring a display of their own. */
export const hasElectron: boolean =
  (ELECTRON !== null || missing('Electron (npx install-electron)')) &&
  (!onLinux || DESK_PROGRAMS.every(needs))

/** A virtual display has no graphics card, and Chromium has no sandbox for root. */
export const SWITCHES = [
  ...(onLinux ? ['--disable-gpu'] : []),
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

export function environment(more: NodeJS.ProcessEnv): Record<string, string> {
  const env = { ...process.env, ...more }
  delete env.ELECTRON_RUN_AS_NODE
  return env
}
