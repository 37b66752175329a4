/** The tray's side of the protocol, for a reader that runs JavaScript. Times are in ms. */
import {
  decode,
  encode,
  MAX_AGE,
  MAX_DICE,
  nextSeq,
  NO_LINK,
  RESEND_MS,
  type Die,
  type Message,
} from './codec'

export class Device {
  private link = NO_LINK
  private seq = 1
  private queue: { dice: Die[]; settled: number }[] = []
  private sent = 0

  /** Making one is booting it: it says HELLO. */
  constructor(
    private readonly name: string,
    private readonly write: (frame: string) => void,
  ) {
    this.hello()
  }

  /** Throws that the host has not acknowledged yet. */
  get waiting(): number {
    return this.queue.length
  }

  receive(line: string, now: number): void {
    const message = decode(line)
    if (message.type === 'PING') this.hello()
    if (message.type === 'LINK') {
      if (message.link !== this.link) {
        this.link = message.link
        this.seq = 1
        this.queue = []
      }
      this.hello()
    }
    if (message.type === 'ACK' && message.link === this.link && message.seq === this.seq) {
      if (this.queue.shift()) this.seq = nextSeq(this.seq)
      this.sendFirst(now)
    }
  }

  /** Reports one settled throw. False if no host has linked, or no frame could hold it. */
  roll(dice: Die[], now: number, settled = now): boolean {
    if (this.link === NO_LINK || dice.length === 0 || dice.length > MAX_DICE) return false
    if (this.queue.push({ dice, settled }) === 1) this.sendFirst(now)
    return true
  }

  /** Call it often: it sends again what has not been acknowledged. */
  tick(now: number): void {
    if (now - this.sent >= RESEND_MS) this.sendFirst(now)
  }

  private sendFirst(now: number): void {
    const [first] = this.queue
    if (!first) return
    this.sent = now
    const age = Math.min(MAX_AGE, Math.floor((now - first.settled) / 100))
    this.send({ type: 'ROLL', link: this.link, seq: this.seq, age, dice: first.dice })
  }

  private hello(): void {
    this.send({ type: 'HELLO', link: this.link, name: this.name })
  }

  private send(message: Message): void {
    this.write(encode(message))
  }
}
