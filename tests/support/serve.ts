import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export const BIN = fileURLToPath(new URL('../../bin/commonpool.js', import.meta.url))

export interface Served {
  /** The GM's address, with its token. */
  url: string
  /** All that the program has written to standard error. */
  errors(): string
  /** Gives the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>
}

/** Runs a program, and waits for the address that it prints. */
export async function startServing(
  program: string,
  args: string[],
  env = process.env,
  { group = false } = {},
): Promise<Served> {
  const child = spawn(program, args, { env, detached: group, stdio: ['ignore', 'pipe', 'pipe'] })
  const send = (signal: NodeJS.Signals): boolean =>
    group && child.pid ? process.kill(-child.pid, signal) : child.kill(signal)
  const kill = (): boolean => send('SIGKILL')
  process.once('exit', kill)
  const closed = once(child, 'close').finally(() => process.off('exit', kill))
  let errors = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text))
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve)
    closed.then(() => reject(new Error(`It ended without serving: ${errors}`)), reject)
  })
  return {
    url,
    errors: () => errors,
    async stop(signal = 'SIGTERM') {
      send(signal)
      await closed
      return child.exitCode
    },
  }
}

export interface ServeOptions {
  dataDir: string
  file?: string
  /** Any free one by default. */
  port?: number
  /** The command line's script, if not this checkout's. */
  bin?: string
}

/** Starts the built `commonpool serve`. */
export function serve({ dataDir, file, port = 0, bin = BIN }: ServeOptions): Promise<Served> {
  const flags = ['--no-open', '--port', String(port), '--data', dataDir]
  return startServing(process.execPath, [bin, 'serve', ...flags, ...(file ? [file] : [])])
}
