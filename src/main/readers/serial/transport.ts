/** A transport over a real serial port. */
import { readFile, stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { SerialPort } from 'serialport'
import { causeOf, ok, type Result } from '../../../shared/result'
import { systemPorts } from './ports'
import { problems, refusal, type Problem } from '../problems'
import type { Transport, TransportEvents } from '../transport'

const windows = process.platform === 'win32'
const WATCH_MS = 1000
/** The system may hold a close for half a minute, if the device has stopped taking bytes. */
const CLOSE_MS = 2000
/** In bytes. Writes beyond this are dropped, and the protocol sends them again. */
const MAX_UNSENT = 4096

/** The path as serialport wants it. One that does not exist yet is fine, but a file is not. */
export async function checkPort(path: string, baud: number): Promise<Result<string>> {
  if (baud === 1200) return refusal(problems.bootloaderBaud)
  if (windows) {
    // serialport adds the \\.\ itself.
    const name = /^(?:\\\\\.\\)?(COM\d+):?$/i.exec(path)?.[1]
    return name ? ok(name.toUpperCase()) : refusal(problems.notAPort(path))
  }
  const file = await stat(path).catch(() => null)
  const wrong = file ? !file.isCharacterDevice() : path.includes('\0')
  return wrong ? refusal(problems.notAPort(path)) : ok(path)
}

export async function openSerial(
  path: string,
  baud: number,
  events: TransportEvents,
): Promise<Result<Transport>> {
  const checked = await checkPort(path, baud)
  if (!checked.ok) return checked

  let port: SerialPort
  try {
    // Loaded late, so that typed dice work even where the native binding does not.
    const { SerialPort } = await import('serialport')
    port = new SerialPort({ path: checked.value, baudRate: baud, autoOpen: false })
  } catch (error) {
    return refusal(problems.noDriver(causeOf(error).split('\n', 1).join('')))
  }
  const identity = await identityOf(port.path)
  const error = await new Promise<Error | null>((resolve) => port.open(resolve))
  if (error) return refusal(await openProblem(path, error.message))
  // Other systems raise RTS on opening. Some boards wait for it, or take DTR alone for an upload.
  if (windows) port.set({ dtr: true, rts: true }, () => undefined)
  return ok(transportOver(port, identity, events))
}

function transportOver(
  port: SerialPort,
  identity: string | null,
  events: TransportEvents,
): Transport {
  let open = true
  const lost = (): void => {
    if (open) events.lost()
  }
  port.on('error', lost).on('close', lost).on('end', lost)
  port.on('data', (chunk: Buffer) => {
    if (open) events.data(chunk)
  })
  // serialport can miss an unplug until the next write, and a plain reader is never written to.
  const watch = setInterval(() => {
    if (identity === null) return
    void identityOf(port.path).then((current) => {
      if (current !== identity) lost()
    })
  }, WATCH_MS)

  return {
    write(text) {
      if (open && port.isOpen && port.writableLength < MAX_UNSENT) port.write(text, 'latin1')
    },
    async close() {
      open = false
      clearInterval(watch)
      // On a port that has closed itself, the callback just gets an error.
      const closed = new Promise((resolve) => port.close(resolve))
      await Promise.race([closed, sleep(CLOSE_MS, null, { ref: false })])
    },
  }
}

/** Changes when the device goes, even if another takes its path. Null if there is none to see. */
async function identityOf(path: string): Promise<string | null> {
  if (windows) return (await systemPorts())?.find((port) => port.path === path)?.path ?? null
  const file = await stat(path).catch(() => null)
  return file && `${file.rdev} ${file.ino}`
}

/** serialport's errors have no code, so they are recognized by their message. */
export async function openProblem(path: string, message: string): Promise<Problem> {
  const cause = message.replace(path, '')
  // Windows says "Access denied" of a port that another program holds.
  if (/cannot lock port|resource busy|access denied/i.test(cause)) return problems.busy(path)
  if (/permission denied|not permitted/i.test(cause)) {
    return problems.denied(path, await groupOf(path))
  }
  if (/no such (file|device)|file not found/i.test(cause)) return problems.missing(path)
  if (/inappropriate ioctl/i.test(cause)) return problems.notAPort(path)
  return problems.cannotOpen(path, message.replace(/^Error:? /, ''))
}

/** The group that may use the device. Null if joining it would not help, or is root's. */
async function groupOf(path: string): Promise<string | null> {
  try {
    const { gid, mode } = await stat(path)
    if (gid === 0 || (mode & 0o060) !== 0o060) return null
    const groups = (await readFile('/etc/group', 'utf8')).split('\n').map((row) => row.split(':'))
    return groups.find(([, , id]) => id === String(gid))?.[0] ?? null
  } catch {
    return null
  }
}
