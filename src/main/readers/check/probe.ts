/** The checker's end of the connection. It sends frames, and judges every line that it receives. */
import {
  checksum,
  decode,
  encode,
  MAX_FRAME,
  PING_MS,
  VERSION,
  type Decoded,
  type Flaw,
} from '../../../../firmware-protocol/codec'
import { legible, lineSplitter } from '../lines'
import { freshLink } from '../protocol/decoder'
import type { TransportEvents } from '../transport'
import { Findings } from './clauses'

export type Heard<Type extends Decoded['type'] = Decoded['type']> = Extract<
  Decoded,
  { type: Type }
> & { at: number }
export type HeardRoll = Heard<'ROLL' | 'faulty-roll'>

/** How long a tray gets to answer. */
export const ANSWER_MS = 1000
const POLL_MS = 10
const FLAWS: Record<Exclude<Flaw, 'crc'>, string> = {
  shape: 'does not close with *, four hex digits and a line end',
  length: `is over ${MAX_FRAME} bytes`,
  ascii: 'is not printable ASCII',
}

export class Probe {
  readonly findings = new Findings()
  /** Every frame from the tray, in order. */
  readonly heard: Heard[] = []
  unplugged = false
  write: (text: string) => void = () => undefined
  private readonly usedLinks: string[] = []
  /** A frame cut short by the reset on opening is not the firmware's fault. */
  private forgiven = false

  readonly events: TransportEvents = {
    data: lineSplitter((line) => this.hear(line)),
    lost: () => (this.unplugged = true),
  }

  /** An id that this tray has not held. */
  newLink(): string {
    const link = freshLink([...this.usedLinks, this.hellos(0).at(-1)?.link])
    this.usedLinks.push(link)
    return link
  }

  /** `from` is an earlier length of `heard`. */
  hellos(from: number): Heard<'HELLO'>[] {
    return this.heard.slice(from).filter((frame) => frame.type === 'HELLO')
  }

  rolls(from: number): HeardRoll[] {
    return this.heard.slice(from).filter((f) => f.type === 'ROLL' || f.type === 'faulty-roll')
  }

  /** Waits for `find` to find something, for `ms` at most, pinging as a host would if asked to. */
  async until<T>(find: () => T | undefined, ms: number, pinging = false): Promise<T | undefined> {
    const start = performance.now()
    let pings = 0
    while (!this.unplugged && find() === undefined && performance.now() - start < ms) {
      if (pinging && performance.now() - start >= pings * PING_MS) {
        pings++
        this.write(encode({ type: 'PING' }))
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    }
    return find()
  }

  async pause(ms: number, pinging = false): Promise<void> {
    await this.until(() => undefined, ms, pinging)
  }

  /** Sends text, and gives the first HELLO after it, or the first with this link. */
  ask(text: string, link?: string): Promise<Heard<'HELLO'> | undefined> {
    const from = this.heard.length
    this.write(text)
    return this.until(
      () => this.hellos(from).find((hello) => !link || hello.link === link),
      ANSWER_MS,
    )
  }

  private hear(line: string): void {
    // Anything else is a boot log or the like, which a tray is free to print.
    if (!/^\$(HELLO|ROLL|MOVING)\b/.test(line)) return
    const frame = decode(line)
    const quoted = `"${legible(line).trim()}"`
    const judge = this.findings.judge.bind(this.findings)
    if (frame.type === 'broken' && frame.flaw !== 'crc') {
      if (frame.flaw === 'shape' && this.heard.length === 0 && !this.forgiven) this.forgiven = true
      else judge('frames', false, `${quoted} ${FLAWS[frame.flaw]}.`)
      return
    }
    const crc = checksum(line.slice(1, -5))
    judge('crc', line.endsWith(crc), `${quoted} should end in ${crc}.`)
    if (frame.type === 'broken') return

    judge('frames', frame.type !== 'unknown', `The fields of ${quoted} do not fit its type.`)
    if (frame.type === 'HELLO' || frame.type === 'other-version') {
      judge('version', frame.type === 'HELLO', `${quoted} does not give version ${VERSION}.`)
    }
    if (frame.type === 'faulty-roll') judge('roll', false, `In ${quoted}, ${frame.fault}.`)
    this.heard.push({ ...frame, at: performance.now() })
  }
}
