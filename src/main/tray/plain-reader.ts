/** Listens to a reader that only prints. Nothing is ever written to it. */
import { decode } from '../../../firmware-protocol/codec'
import { legible, lineSplitter } from './lines'
import { readPlain } from './plain'
import { problems } from './problems'
import { GarbageMeter, type Reader, type ReaderEvents } from './reader'

/** A line that starts this soon after opening may be half of one: `4` from `Battery: 4`. */
const OPENING_MS = 100
/** Early bytes are read late if the app is busy, so it must also have had turns to read them. */
const OPENING_TICKS = 3
const REPEAT_MS = 1500
/** An emoji looks like garbage until the rest of its line has come. */
const GARBAGE_MS = 1000
const TRAY_FRAMES = ['HELLO', 'ROLL', 'MOVING']

/** The line that a repeating reader last showed. It outlives a connection, as the die does. */
export interface Resting {
  line: string | null
}

export class PlainReader implements Reader {
  private now = 0
  private ticks = 0
  private ready = false
  private inEarlyLine = false
  /** Null until the resting line has been seen on this connection. */
  private restingSeen: number | null = null
  private lastVoid = -Infinity
  private meter = new GarbageMeter()
  private garbageSince: number | null = null
  private readonly split = lineSplitter(false, (line) => this.read(line))

  /** `resting` is null unless the reader repeats its resting face. */
  constructor(
    private readonly events: ReaderEvents,
    private readonly resting: Resting | null,
  ) {}

  receive(chunk: Buffer, now: number): void {
    this.advance(now)
    const rest = this.withoutEarlyLine(chunk)
    this.meter.add(rest)
    this.split(rest)
    this.garbageSince = this.meter.garbage ? (this.garbageSince ?? now) : null
  }

  tick(now: number): void {
    this.ticks++
    this.advance(now)
  }

  private advance(now: number): void {
    this.now = now
    if (now - (this.garbageSince ?? now) >= GARBAGE_MS) this.events.problem(problems.garbage)
    if (this.ready || now < OPENING_MS || this.ticks < OPENING_TICKS) return
    this.ready = true
    this.events.ready(null)
  }

  private withoutEarlyLine(chunk: Buffer): Buffer {
    const endsLine = (byte?: number): boolean => byte === 0x0a || byte === 0x0d
    if (!this.ready) {
      this.inEarlyLine = !endsLine(chunk.at(-1))
      return Buffer.alloc(0)
    }
    if (!this.inEarlyLine) return chunk
    const end = chunk.findIndex(endsLine)
    this.inEarlyLine = end < 0
    return chunk.subarray(end < 0 ? chunk.length : end)
  }

  private read(line: string): void {
    const read = readPlain(line)
    const repeated = read.kind === 'throw' && this.repeats(line)
    this.events.line('in', line, repeated)
    if (TRAY_FRAMES.includes(decode(line).type)) return this.events.problem(problems.speaksProtocol)
    if (read.kind !== 'other' || /^[^\uFFFD]{6,}$/.test(legible(line))) {
      this.meter = new GarbageMeter()
      this.events.problem(null)
    }
    // A log line between two repeats does not make the second one a throw. Movement does.
    if (read.kind === 'other') return
    if (this.resting) this.resting.line = read.kind === 'throw' ? line : null
    this.restingSeen = this.now

    if (read.kind === 'moving') this.events.moving()
    else if (read.kind === 'void') this.voided(line, read.fault)
    else if (!repeated) {
      this.lastVoid = -Infinity
      this.events.thrown(read.dice, 0)
    }
  }

  private repeats(line: string): boolean {
    if (line !== this.resting?.line) return false
    return this.restingSeen === null || this.now - this.restingSeen <= REPEAT_MS
  }

  /** Some readers print 0 for as long as they are empty: a run of such lines is told once. */
  private voided(line: string, fault: string): void {
    if (this.now - this.lastVoid > REPEAT_MS) {
      this.events.fault(`The tray's line "${legible(line).trim()}" was not used: ${fault}.`)
    }
    this.lastVoid = this.now
  }
}
