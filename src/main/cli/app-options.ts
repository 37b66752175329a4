/** The words that `commonpool` and `commonpool serve` both take, as one may become the other. */
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

export interface AppOptions {
  file?: string
  dataDir?: string
  port?: number
  openBrowser: boolean
}

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export function readAppOptions(args: string[]): AppOptions {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { port: { type: 'string' }, data: { type: 'string' }, 'no-open': { type: 'boolean' } },
  })
  const [file, extra] = positionals
  if (extra !== undefined) {
    throw new Error(
      `“${file}” is not a command, and only one campaign file opens at a time. See “commonpool --help”.`,
    )
  }
  const { port, data } = values
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Error(`--port takes a number from 0 to 65535, not “${port}”.`)
  }
  if (data === '') throw new Error('--data takes a folder.')
  return {
    file: file && resolve(file),
    dataDir: data && resolve(data),
    port: port === undefined ? undefined : Number(port),
    openBrowser: !values['no-open'],
  }
}

export function hasDisplay(): boolean {
  if (process.platform === 'win32' || process.platform === 'darwin') return true
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}
