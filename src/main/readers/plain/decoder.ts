/** Decodes a reader that only prints its faces as lines. Nothing is ever written to it. */
import { decode } from '../../../../firmware-protocol/codec'
import { COULD_BE_A_FACE } from '../../../shared/dice/readers'
import { GarbageMeter, type Decoder, type DecoderEvents } from '../decoder'
import { legible, MAX_LINE } from '../lines'
import { readPlain, type PlainLine } from './grammar'
import { problems, type Problem } from '../problems'
import { Repeats, type RepeatVerdict, type Resting } from './repeats'

/** A line that starts this soon after opening may be half of one: `4` from `Battery: 4`. */
const OPENING_MS = 100
/** A busy app reads early bytes late, so the opening also lasts this many ticks. */
const OPENING_TICKS = 3
/** After this long, noise with no line end is no part of whatever comes next. */
const PAUSE_MS = 200
/** After this long, a throw with no line end counts. */
const UNENDED_MS = 1200
/** Where there are no line ends, pieces that came this far apart are lines. */
const APART_MS = 40
const STX = '\x02'
const ETX = '\x03'
const VOID_MS = 1500
/** An emoji looks like garbage until the rest of its line has come. */
const GARBAGE_MS = 1000
const TRAY_FRAMES = ['HELLO', 'ROLL', 'MOVING']
/** Readable text that stops where a value would follow, as `Battery: ` does while it is measured. */
const AWAITS_VALUE = /^[^\uFFFD]*(?:[ :=,#.-]|\bd\d+)$/i
const MOST_SMART_DICE = 100

/** What has been learned about a reader. It outlives a connection. */
export interface Habits extends Resting {
  /** The line patterns that the GM taught. If there are any, only lines that match are throws. */
  patterns: readonly string[]
  understood: boolean
  /** The reader was seen to repeat a resting die, though the GM has not turned Repeats on. */
  noticed: boolean
}

export class PlainDecoder implements Decoder {
  private now = 0
  private ticks = 0
  private ready = false
  /** The start of the line that has not ended yet, and when its last byte came. */
  private tail = ''
  private heard = 0
  /** `tail`, split wherever the reader paused. */
  private pieces: string[] = []
  /** Whether the current line began with STX, so that ETX ends it. */
  private isWrapped = false
  /** Whether the current line may be incomplete. It is then only shown in the monitor. */
  private isSpoiled = false
  private lastVoid = -Infinity
  private meter = new GarbageMeter()
  private garbageSince: number | null = null
  private sawUnknownFace = false
  /** By smart die: how it has moved since it last lay still. */
  private readonly motion = new Map<string, 'handled' | 'rolled'>()
  private readonly repeats: Repeats

  constructor(
    private readonly events: DecoderEvents,
    private readonly habits: Habits,
  ) {
    this.repeats = new Repeats(habits)
  }

  receive(bytes: Buffer, now: number): void {
    this.advance(now)
    const chunk = this.unwrap(bytes)
    if (this.ready) this.meter.add(chunk)
    else this.isSpoiled = true
    const parts = chunk.toString('latin1').split(/[\r\n]/)
    const unended = parts.pop() ?? ''
    for (const part of parts) {
      this.extendTail(part)
      this.endLine()
      this.isSpoiled = !this.ready
    }
    this.extendTail(unended)
    this.isSpoiled &&= this.tail !== ''
    this.keepPiece(unended)
    this.heard = now
    this.garbageSince = this.meter.garbage ? (this.garbageSince ?? now) : null
  }

  tick(now: number): void {
    this.ticks++
    this.advance(now)
  }

  private unwrap(bytes: Buffer): Buffer {
    if (!this.isWrapped && !bytes.includes(STX)) return bytes
    let text = ''
    let isStart = this.tail === ''
    for (const each of bytes.toString('latin1')) {
      if (each === STX && isStart) this.isWrapped = true
      else if (each === ETX && this.isWrapped) {
        text += '\n'
        this.isWrapped = false
      } else text += each
      isStart = text === '' ? isStart : /[\r\n]$/.test(text)
    }
    return Buffer.from(text, 'latin1')
  }

  private keepPiece(text: string): void {
    if (text === '' || this.tail.length > MAX_LINE) return
    const last = this.pieces.at(-1)
    const isApart =
      last === undefined || (this.now - this.heard >= APART_MS && !AWAITS_VALUE.test(last))
    this.pieces.push(isApart ? text : `${this.pieces.pop()}${text}`)
  }

  private extendTail(text: string): void {
    this.tail = (this.tail + text).slice(0, MAX_LINE + 1)
  }

  private clearTail(): void {
    this.tail = ''
    this.pieces = []
  }

  private endLine(): void {
    if (this.tail.trim() !== '') this.read(this.tail)
    this.clearTail()
  }

  private isThrow(text: string): boolean {
    return readPlain(text, this.habits.patterns).kind !== 'other'
  }

  /** Some readers print their faces with no line ends at all. */
  private readUnended(): void {
    if (!this.pieces.some((piece) => this.isThrow(piece))) return
    for (const piece of this.pieces) this.read(piece)
    this.clearTail()
    this.isSpoiled = false
  }

  private advance(now: number): void {
    this.now = now
    if (now - this.heard >= PAUSE_MS) this.endNoise()
    if (now - this.heard >= UNENDED_MS) this.readUnended()
    if (now - (this.garbageSince ?? now) >= GARBAGE_MS) this.events.problem(problems.garbage)
    if (this.ready || now < OPENING_MS || this.ticks < OPENING_TICKS) return
    this.ready = true
    this.events.ready(null)
    if (this.habits.noticed) this.events.problem(problems.repeats)
  }

  private endNoise(): void {
    const { tail } = this
    if (tail === '' || AWAITS_VALUE.test(legible(tail))) return
    if ([tail, ...this.pieces].some((each) => this.isThrow(each))) return
    this.isSpoiled = true
    this.endLine()
    this.isSpoiled = this.isWrapped = false
  }

  private read(line: string): void {
    if (this.isSpoiled) return this.events.line('in', line, 'ignored')
    const read = this.unlessHandled(readPlain(line, this.habits.patterns))
    // A log line between two repeats does not make the second one a throw. Movement does.
    const heard: RepeatVerdict =
      read.kind === 'other'
        ? { is: 'new' }
        : this.repeats.hear('dice' in read ? line : null, this.now)
    const isRepeat = heard.is === 'repeated' || heard.is === 'noticed'
    this.events.line('in', line, isRepeat ? 'routine' : read.kind === 'other' ? 'ignored' : 'used')
    if (TRAY_FRAMES.includes(decode(line).type)) return this.events.problem(problems.speaksProtocol)

    const { habits } = this
    habits.understood ||= read.kind === 'throw'
    habits.noticed ||= heard.is === 'noticed'
    const text = legible(line)
    const couldBeFace =
      read.kind === 'other' && !text.includes('\uFFFD') && COULD_BE_A_FACE.test(text)
    this.sawUnknownFace ||= couldBeFace
    if (read.kind !== 'other' || couldBeFace || /^[^\uFFFD]{6,}$/.test(text)) {
      this.meter = new GarbageMeter()
      this.events.problem(this.currentProblem())
    }

    if ('earlier' in heard && read.kind === 'throw') {
      this.events.repeated(heard.earlier, heard.is === 'noticed')
    }
    if (heard.is === 'noticed') this.events.fault(problems.repeats.message)
    else if (read.kind === 'moving') this.events.moving()
    else if (read.kind === 'void') this.reportVoid(line, read.fault)
    else if (read.kind === 'throw' && !isRepeat) {
      this.lastVoid = -Infinity
      this.events.thrown(read.dice, 0, heard.is !== 'new')
    }
  }

  private currentProblem(): Problem | null {
    if (this.habits.noticed) return problems.repeats
    return this.sawUnknownFace && !this.habits.understood ? problems.notUnderstood : null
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

  /** Some readers print 0 for as long as they are empty, so a run of such lines is reported once. */
  private reportVoid(line: string, fault: string): void {
    if (this.now - this.lastVoid > VOID_MS) {
      this.events.fault(`The tray's line "${legible(line).trim()}" was not used: ${fault}.`)
    }
    this.lastVoid = this.now
  }
}
