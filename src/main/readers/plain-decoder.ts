/** Listens to a reader that only prints. Nothing is ever written to it. */
import { decode } from '../../../firmware-protocol/codec'
import { legible, lineSplitter, MAX_LINE } from './lines'
import { readPlain, type PlainLine } from './plain'
import { problems, type Problem } from './problems'
import { GarbageMeter, type Decoder, type DecoderEvents } from './decoder'
import { Repeats, type Resting } from './repeats'

/** A line that starts this soon after opening may be half of one: `4` from `Battery: 4`. */
const OPENING_MS = 100
/** Early bytes are read late if the app is busy, so it must also have had turns to read them. */
const OPENING_TICKS = 3
/** After this long, noise with no line end is no part of whatever comes next. */
const PAUSE_MS = 200
const VOID_MS = 1500
/** An emoji looks like garbage until the rest of its line has come. */
const GARBAGE_MS = 1000
const TRAY_FRAMES = ['HELLO', 'ROLL', 'MOVING']
/** Readable text that stops where a value would follow, as `Battery: ` does while it is measured. */
const AWAITS_VALUE = /^[^\uFFFD]*[ :=,#.-]$/
/** A number by itself that a die could show. */
const COULD_BE_A_FACE = /(?<![\p{L}\d.])[1-8](?![\p{L}\d]|\.\d)/u
const MOST_SMART_DICE = 100

/** What is known of a reader. It outlives a connection. */
export interface Habits extends Resting {
  /** Taught by the GM. If there are any, only these are throws. */
  patterns: readonly string[]
  understood: boolean
  /** It repeats, and the GM has not said so. */
  noticed: boolean
}

export class PlainDecoder implements Decoder {
  private now = 0
  private ticks = 0
  private ready = false
  /** The start of the line that has not ended yet, and when its last byte came. */
  private tail = ''
  private heard = 0
  /** That line is shown in the monitor, and no more. */
  private spoilt = false
  private lastVoid = -Infinity
  private meter = new GarbageMeter()
  private garbageSince: number | null = null
  private puzzled = false
  /** By smart die: how it has moved since it last lay still. */
  private readonly motion = new Map<string, 'handled' | 'rolled'>()
  private readonly repeats: Repeats
  private readonly split = lineSplitter(false, (line) => this.read(line))

  constructor(
    private readonly events: DecoderEvents,
    private readonly habits: Habits,
  ) {
    this.repeats = new Repeats(habits)
  }

  receive(chunk: Buffer, now: number): void {
    this.advance(now)
    if (this.ready) this.meter.add(chunk)
    else this.spoilt = true
    const text = chunk.toString('latin1')
    const first = text.search(/[\r\n]/) + 1
    if (first > 0) {
      this.split(chunk.subarray(0, first))
      this.spoilt = !this.ready
      this.tail = ''
    }
    this.split(chunk.subarray(first))
    const last = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1
    this.tail = (this.tail + text.slice(last)).slice(0, MAX_LINE + 1)
    this.spoilt &&= this.tail !== ''
    this.heard = now
    this.garbageSince = this.meter.garbage ? (this.garbageSince ?? now) : null
  }

  tick(now: number): void {
    this.ticks++
    this.advance(now)
  }

  private advance(now: number): void {
    this.now = now
    if (now - this.heard >= PAUSE_MS) this.endNoise()
    if (now - (this.garbageSince ?? now) >= GARBAGE_MS) this.events.problem(problems.garbage)
    if (this.ready || now < OPENING_MS || this.ticks < OPENING_TICKS) return
    this.ready = true
    this.events.ready(null)
    if (this.habits.noticed) this.events.problem(problems.repeats)
  }

  private endNoise(): void {
    const { tail } = this
    if (tail === '' || AWAITS_VALUE.test(legible(tail))) return
    if (readPlain(tail, this.habits.patterns).kind !== 'other') return
    this.spoilt = true
    this.split(Buffer.from('\n'))
    this.spoilt = false
    this.tail = ''
  }

  private read(line: string): void {
    if (this.spoilt) return this.events.line('in', line, 'ignored')
    const read = this.unlessHandled(readPlain(line, this.habits.patterns))
    // A log line between two repeats does not make the second one a throw. Movement does.
    const heard =
      read.kind === 'other' ? 'new' : this.repeats.hear('dice' in read ? line : null, this.now)
    this.events.line(
      'in',
      line,
      heard !== 'new' ? 'routine' : read.kind === 'other' ? 'ignored' : 'used',
    )
    if (TRAY_FRAMES.includes(decode(line).type)) return this.events.problem(problems.speaksProtocol)

    const { habits } = this
    habits.understood ||= read.kind === 'throw'
    habits.noticed ||= heard === 'noticed'
    const text = legible(line)
    const puzzling = read.kind === 'other' && !text.includes('\uFFFD') && COULD_BE_A_FACE.test(text)
    this.puzzled ||= puzzling
    if (read.kind !== 'other' || puzzling || /^[^\uFFFD]{6,}$/.test(text)) {
      this.meter = new GarbageMeter()
      this.events.problem(this.standingProblem())
    }

    if (heard === 'noticed') this.events.fault(problems.repeats.message)
    else if (read.kind === 'moving') this.events.moving()
    else if (read.kind === 'void') this.voided(line, read.fault)
    else if (read.kind === 'throw' && heard === 'new') {
      this.lastVoid = -Infinity
      this.events.thrown(read.dice, 0)
    }
  }

  private standingProblem(): Problem | null {
    if (this.habits.noticed) return problems.repeats
    return this.puzzled && !this.habits.understood ? problems.notUnderstood : null
  }

  /** A die that was picked up and put down again has not been thrown. */
  private unlessHandled(read: PlainLine): PlainLine | { kind: 'placed'; dice: unknown } {
    const die = ('die' in read && read.die) || ''
    if (read.kind === 'moving') {
      if (this.motion.size >= MOST_SMART_DICE) this.motion.clear()
      if (this.motion.get(die) !== 'rolled')
        this.motion.set(die, read.handled ? 'handled' : 'rolled')
    }
    if (read.kind !== 'throw') return read
    const motion = this.motion.get(die)
    this.motion.delete(die)
    return motion === 'handled' ? { kind: 'placed', dice: read.dice } : read
  }

  /** Some readers print 0 for as long as they are empty: a run of such lines is told once. */
  private voided(line: string, fault: string): void {
    if (this.now - this.lastVoid > VOID_MS) {
      this.events.fault(`The tray's line "${legible(line).trim()}" was not used: ${fault}.`)
    }
    this.lastVoid = this.now
  }
}
