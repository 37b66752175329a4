/** The clauses that need nobody at the tray. */
import { encode, FIRST_SILENCE_MS, frame, hex4 } from '../../../../firmware-protocol/codec'
import type { Clause } from './clauses'
import type { Probe } from './probe'

const PING = encode({ type: 'PING' })
/** Long enough for answers that are under way to arrive. */
const QUIET_MS = 300

export function offer(link: string): string {
  return encode({ type: 'LINK', link })
}

/** False if the tray is not worth asking anything more. */
export async function checkLinking(probe: Probe): Promise<boolean> {
  if (!(await checkHello(probe)) || !(await checkLink(probe))) return false
  await checkBadCrc(probe)
  if (!(await checkUnknown(probe))) return false
  await checkFraming(probe)
  return true
}

async function checkHello(probe: Probe): Promise<boolean> {
  const greeting = await probe.until(
    () => probe.heard.find(({ type }) => type === 'HELLO' || type === 'other-version'),
    FIRST_SILENCE_MS,
    true,
  )
  if (greeting?.type === 'other-version') return false
  const silent = 'No valid HELLO came in five seconds. Are the port and the baud rate right?'
  if (!probe.findings.judge('hello', greeting !== undefined, silent)) return false
  await probe.pause(QUIET_MS)
  for (let count = 0; count < 3; count++) {
    const answer = await probe.ask(PING)
    probe.findings.judge('hello', answer !== undefined, 'A PING had no answer within a second.')
  }
  return true
}

async function checkLink(probe: Probe): Promise<boolean> {
  for (let count = 0; count < 2; count++) {
    const link = probe.newLink()
    const echo = await probe.ask(offer(link), link)
    const unanswered = `LINK ${link} was not answered by a HELLO with that id.`
    if (!probe.findings.judge('link', echo !== undefined, unanswered)) return false
    const again = await probe.ask(offer(link), link)
    probe.findings.judge('link', again !== undefined, `A second LINK ${link} had no answer.`)
    const later = (await probe.ask(PING))?.link ?? link
    probe.findings.judge('link', later === link, `After LINK ${link}, a HELLO gave ${later}.`)
  }
  return true
}

async function checkBadCrc(probe: Probe): Promise<void> {
  const link = probe.newLink()
  const damaged = offer(link).replace(/\w{4}(?=\n)/, (crc) => hex4(parseInt(crc, 16) ^ 1))
  const from = probe.heard.length
  probe.write(damaged + PING)
  await probe.pause(QUIET_MS)
  const obeyed = probe.hellos(from).some((hello) => hello.link === link)
  probe.findings.judge('bad-crc', !obeyed, `It obeyed "${damaged.trim()}".`)
}

/** False if the tray has hung. */
async function checkUnknown(probe: Probe): Promise<boolean> {
  const link = probe.newLink()
  await probe.ask(offer(link), link)
  probe.write(frame(`LINKS ${probe.newLink()}`) + encode({ type: 'WANT', d8: 2, d6: 1 }))
  await probe.pause(QUIET_MS)
  // A tray that fails a plain PING cannot be judged by one.
  if (probe.findings.broken('hello') || probe.findings.broken('link')) return true
  const after = (await probe.ask(PING))?.link
  const what = after ? `its link changed to ${after}` : 'it stopped answering'
  probe.findings.judge('unknown', after === link, `After an unknown type and a WANT, ${what}.`)
  return after !== undefined
}

async function checkFraming(probe: Probe): Promise<void> {
  async function attempt(clause: Clause, how: string, dress: (f: string) => string): Promise<void> {
    let link = probe.newLink()
    // A CRC of digits alone has no case.
    while (!/\*.*[A-F]/.test(offer(link))) link = probe.newLink()
    const echo = await probe.ask(dress(offer(link)), link)
    probe.findings.judge(clause, echo !== undefined, `It missed a LINK ${how}.`)
    probe.write('\n')
  }
  const lower = (crc: string): string => crc.toLowerCase()
  await attempt('line-ends', 'that ended in CRLF', (f) => f.replace('\n', '\r\n'))
  await attempt('line-ends', 'that ended in CR', (f) => f.replace('\n', '\r'))
  await attempt('line-ends', 'with a lower-case CRC', (f) => f.replace(/\*.*/, lower))
  await attempt('resync', 'straight after half a frame', (f) => `$PIN${f}`)
  // In pieces, since no tray has to buffer more than 64 bytes.
  for (const piece of ['$', ...Array<string>(5).fill('x'.repeat(40))]) {
    probe.write(piece)
    await probe.pause(50)
  }
  await attempt('resync', 'after 200 bytes of noise', (f) => f)
}
