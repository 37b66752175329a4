/** The host's side of firmware-protocol/README.md. */
import { randomInt } from 'node:crypto'
import {
  decode,
  encode,
  FIRST_SILENCE_MS,
  hex4,
  MAX_AGE,
  PING_MS,
  RESEND_MS,
  SILENCE_MS,
  type Decoded,
  type Message,
} from '../../../../firmware-protocol/codec'
import type { DiceCount } from '../../../shared/game'
import { lineSplitter } from '../lines'
import { readPlain } from '../plain/grammar'
import { problems, type Problem } from '../problems'
import { GarbageMeter, type Decoder, type DecoderEvents } from '../decoder'

export function freshLink(taken: readonly (string | undefined)[], random = randomLink): string {
  for (;;) {
    const link = random()
    if (!taken.includes(link)) return link
  }
}

function randomLink(): string {
  return hex4(randomInt(1, 0x10000))
}

interface Link {
  id: string
  offered: number
  lastOffered: number
  /** The tray has echoed the id. */
  made: boolean
  lastSeq: number | null
}

export class ProtocolDecoder implements Decoder {
  private now = 0
  private lastPing = -Infinity
  private lastHello: number | null = null
  private link: Link | null = null
  private readonly meter = new GarbageMeter()
  /** The best guess so far at why no HELLO has come. */
  private suspicion: Problem | null = null
  private readonly split = lineSplitter((line) => this.read(line))

  constructor(
    private readonly write: (frame: string) => void,
    private readonly events: DecoderEvents,
    private wanted: DiceCount,
    private readonly random = randomLink,
  ) {}

  want(dice: DiceCount): void {
    this.wanted = dice
    this.send({ type: 'WANT', ...dice })
  }

  receive(chunk: Buffer, now: number): void {
    this.now = now
    if (this.lastHello === null) this.meter.add(chunk)
    this.split(chunk)
  }

  tick(now: number): void {
    this.now = now
    if (this.lastHello === null) {
      if (now >= FIRST_SILENCE_MS) return this.events.dead(this.diagnosis())
    } else if (now - this.lastHello >= SILENCE_MS) return this.events.dead(problems.stopped)

    if (now - this.lastPing >= PING_MS) {
      this.lastPing = now
      this.send({ type: 'PING' }, true)
      this.send({ type: 'WANT', ...this.wanted }, true)
    }
    if (this.link && !this.link.made) {
      if (now - this.link.lastOffered >= RESEND_MS) this.offer(this.link)
      if (now - this.link.offered >= SILENCE_MS) this.events.problem(problems.neverLinks)
    }
  }

  private read(line: string): void {
    const message = decode(line)
    const routine = message.type === 'HELLO' && this.link?.made && message.link === this.link.id
    this.events.line('in', line, routine ? 'routine' : 'used')
    switch (message.type) {
      case 'HELLO':
        return this.hello(message.link, message.name)
      case 'other-version':
        this.lastHello = this.now
        this.unlink()
        return this.events.problem(problems.otherVersion(message.version))
      case 'ROLL':
      case 'faulty-roll':
        return this.roll(message)
      case 'MOVING':
        if (this.link?.made) this.events.moving()
        return
      default:
        if (this.lastHello === null) this.suspect(line)
    }
  }

  private hello(id: string, name: string): void {
    this.lastHello = this.now
    const { link } = this
    if (link?.id === id) {
      if (link.made) return
      link.made = true
      this.events.ready(name.trim() || null)
    } else if (!link || link.made) {
      // While an offer stands its id must not change, or each echo would arrive out of date.
      this.unlink()
      const fresh = freshLink([id, link?.id], this.random)
      this.link = { id: fresh, offered: this.now, lastOffered: 0, made: false, lastSeq: null }
      this.offer(this.link)
    }
  }

  private unlink(): void {
    if (this.link?.made) this.events.unlinked()
    this.link = null
  }

  private offer(link: Link): void {
    link.lastOffered = this.now
    this.send({ type: 'LINK', link: link.id })
  }

  private roll(roll: Extract<Decoded, { type: 'ROLL' | 'faulty-roll' }>): void {
    const { link } = this
    if (!link?.made || roll.link !== link.id) return
    this.send({ type: 'ACK', link: link.id, seq: roll.seq })
    if (roll.seq === link.lastSeq) return
    link.lastSeq = roll.seq
    if (roll.type === 'ROLL') {
      this.events.thrown(roll.dice, roll.age >= MAX_AGE ? Infinity : roll.age * 100)
    } else {
      this.events.fault(`A throw from the tray was not used: ${roll.fault}. Type it, or rethrow.`)
    }
  }

  private suspect(line: string): void {
    if (/^\$(HELLO|ROLL)/.test(line)) this.suspicion = problems.brokenFrames
    else if (readPlain(line).kind === 'throw' && !this.meter.garbage) {
      this.suspicion = problems.speaksPlain
      this.events.problem(this.suspicion)
    }
  }

  private diagnosis(): Problem {
    if (this.suspicion) return this.suspicion
    if (this.meter.bytes === 0) return problems.silent
    return this.meter.garbage ? problems.garbage : problems.chatter
  }

  private send(message: Message, routine = false): void {
    const frame = encode(message)
    this.events.line('out', frame.trimEnd(), routine ? 'routine' : 'used')
    this.write(frame)
  }
}
