/** `commonpool tray list`, `listen` and `check`. */
import { parseArgs } from 'node:util'
import { BAUD } from '../../../firmware-protocol/codec'
import type { RefusalCode } from '../../shared/codes'
import type { TrayStatus } from '../../shared/tray'
import { traySettings } from '../../shared/queries'
import { counted } from '../../shared/words'
import { checkTray } from '../tray/check/check'
import { CLAUSES, type Finding } from '../tray/check/clauses'
import { listPorts, type SerialSettings } from '../tray/ports'
import { openSerial } from '../tray/serial'
import { Tray } from '../tray/tray'

const WAIT_SECONDS = 20

export async function trayCommand([action, ...args]: string[]): Promise<number> {
  if (action === 'list') return list(args)
  if (action === 'listen') return listen(args)
  if (action === 'check') return check(args)
  throw misuse(`${action ? `"${action}" is no tray command. ` : ''}Say list, listen or check.`)
}

/** Marked as parseArgs marks its own errors, so that it too is answered with the usage. */
function misuse(message: string): Error {
  return Object.assign(new Error(message), { code: 'ERR_PARSE_ARGS_TRAY' })
}

function fail(message: string): number {
  console.error(`commonpool: ${message}`)
  return 2
}

function serialSettings([path, extra]: string[], baud = String(BAUD)): SerialSettings {
  if (!path?.trim() || extra !== undefined) {
    throw misuse('Name one port. "commonpool tray list" shows them.')
  }
  const settings: SerialSettings = {
    kind: 'serial',
    path,
    mode: 'protocol',
    baud: Number(baud),
    repeats: false,
  }
  const issue = traySettings.safeParse(settings).error?.issues[0]
  if (issue?.path[0] === 'path') throw misuse('That is too long to be the name of a port.')
  if (issue) throw misuse(`"${baud}" is no baud rate. Most readers use 9600 or ${BAUD}.`)
  return settings
}

async function list(args: string[]): Promise<number> {
  parseArgs({ args })
  const ports = await listPorts()
  for (const { path, label } of ports) console.log(label ? `${path}\t${label}` : path)
  if (ports.length === 0) {
    console.error('The system lists no serial ports. One that it misses still opens by its path.')
  }
  return 0
}

async function listen(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      plain: { type: 'boolean' },
      repeats: { type: 'boolean' },
      baud: { type: 'string' },
      pattern: { type: 'string', multiple: true },
    },
  })
  const { plain = false, repeats = false, baud, pattern: patterns } = values
  const settings = serialSettings(positionals, baud)
  if (repeats && !plain) throw misuse('--repeats is for plain mode: add --plain.')
  if (patterns && !plain) throw misuse('--pattern is for plain mode: add --plain.')
  if (!traySettings.safeParse({ ...settings, patterns }).success) {
    throw misuse('A pattern is one line with {face} in it, such as "Dice value: {face}".')
  }

  const tray: Tray = new Tray({
    thrown: ({ dice }) => console.log(JSON.stringify({ dice })),
    changed: () => console.error(statusLine(tray.status)),
    notice: (message) => console.error(message),
  })
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve))
  const connected = await tray.connect({
    ...settings,
    mode: plain ? 'plain' : 'protocol',
    repeats,
    patterns,
  })
  if (!connected.ok) return fail(connected.message)
  await stopped
  await tray.disconnect()
  return 0
}

const FLAGS: Partial<Record<RefusalCode, string>> = {
  'speaks-plain': ' (--plain)',
  'not-understood': ' (--pattern "Dice value: {face}")',
  repeats: ' (--repeats)',
}

function statusLine({ state, name, problem }: TrayStatus): string {
  const detail = problem?.message ?? (state === 'ready' ? name : null)
  const flag = (problem && FLAGS[problem.code]) ?? ''
  return detail ? `${state}: ${detail}${flag}` : state
}

async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { baud: { type: 'string' }, wait: { type: 'string', default: String(WAIT_SECONDS) } },
  })
  const { path, baud } = serialSettings(positionals, values.baud)
  if (!/^\d+(\.\d+)?$/.test(values.wait)) throw misuse('--wait takes a number of seconds.')

  console.error(`Checking ${path}. Throw only when asked to.`)
  const checked = await checkTray(
    (events) => openSerial(path, baud, events),
    Number(values.wait) * 1000,
    (step) => console.error(step),
  )
  if (!checked.ok) return fail(checked.message)
  console.log(report(checked.value))
  return checked.value.some(({ verdict }) => verdict === 'broken') ? 1 : 0
}

function report(findings: Finding[]): string {
  const rows = findings.map(({ clause, verdict, detail }) => {
    const mark = verdict === 'broken' ? 'BROKEN' : verdict
    const row = `${mark.padEnd(10)}${clause.padEnd(11)}${CLAUSES[clause]}`
    return detail ? `${row}\n${' '.repeat(21)}${detail}` : row
  })
  const count = (wanted: Finding['verdict']): number =>
    findings.filter(({ verdict }) => verdict === wanted).length
  const total =
    count('ok') === findings.length
      ? `The tray keeps all ${findings.length} clauses.`
      : `${counted(count('ok'), 'clause')} kept, ${count('broken')} broken, ${count('untested')} untested.`
  return [...rows, '', total].join('\n')
}
