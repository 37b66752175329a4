/** One dice reader: it pairs a transport with a decoder, and reports throws. It knows no game. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { DiceCount } from '../../shared/game'
import type { SerialSettings, TraySettings } from '../../shared/requests/queries'
import { ok, refuse, type Result } from '../../shared/result'
import type { ThrownDie, TrayLine, TrayStatus } from '../../shared/dice/readers'
import { stayConnected, type ConnectionOptions } from './reconnect'
import type { DecoderEvents } from './decoder'
import { Monitor } from './monitor'
import { PixelsDecoder } from './pixels/decoder'
import type { Radio } from './pixels/radio'
import { PlainDecoder, type Habits } from './plain/decoder'
import { PortFinder, systemPorts } from './serial/ports'
import { problems, refusal, type Problem } from './problems'
import { ProtocolDecoder } from './protocol/decoder'
import { checkPort, openSerial } from './serial/transport'
import { VirtualTray } from './protocol/virtual-tray'
import type { OpenTransport } from './transport'

export interface Throw {
  dice: ThrownDie[]
  /** Ms since it settled. Infinity if too long ago for the tray to say; 0 in plain mode. */
  age: number
  virtual: boolean
  /** Whether it may only be a resting die that the reader printed again. */
  isDoubtful?: boolean
}

export interface DiceReaderListener {
  thrown(thrown: Throw): void
  /** The reader's last `count` throws were only repeats, or may have been. */
  repeated?(count: number, isCertain: boolean): void
  /** Its USB device has turned up at another path. */
  foundAt?(path: string): void
  /** The status has changed. */
  changed(): void
  /** A sentence for the GM, about a throw that was missed or not used. */
  notice(message: string): void
}

const OFF: TrayStatus = { state: 'off', name: null, problem: null }
/** Dice that were picked up and put away never settle into a throw. */
const MOVING_MS = 2000
/** A device that only prints throws is silent on most tries, so "silent" must not replace these. */
const DIAGNOSED: string[] = [problems.speaksPlain.code, problems.garbage.code]
const TRAY_IS_BACK = 'The tray is back. A throw made meanwhile may have been missed.'
const DIE_IS_BACK = 'The die is back. A throw made meanwhile may have been missed.'

export class DiceReader {
  /** In percent. Null unless the reader reports it. */
  battery: number | null = null
  private current = OFF
  private wanted: DiceCount = { d8: 0, d6: 0 }
  private readonly monitor = new Monitor()
  private running: { abort: AbortController; ended: Promise<void> } | null = null
  /** The current decoder, if its reader can show which dice are wanted. */
  private protocol: ProtocolDecoder | PixelsDecoder | null = null
  private virtual: VirtualTray | null = null
  /** Gives up on the open port, which is then opened again. */
  private drop: DecoderEvents['dead'] | null = null
  private wasReady = false
  private movingTimer: NodeJS.Timeout | undefined
  /** Connecting and disconnecting are queued, so that the last request wins. */
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly listener: DiceReaderListener,
    private readonly radio?: Radio,
  ) {}

  get status(): TrayStatus {
    return this.current
  }

  /**
   * Does not wait for the device, and keeps trying while it is away. A refusal leaves the earlier
   * connection as it was. Gives the settings to remember. Where `usb` is given it outranks the
   * path, so leave it out when the GM picks a port.
   */
  connect(settings: TraySettings): Promise<Result<TraySettings>> {
    return this.enqueue(async () => {
      const checked = settings.kind === 'serial' ? await withUsbIdentity(settings) : ok(settings)
      if (!checked.ok) return checked
      await this.stop()
      this.start(checked.value)
      // The virtual tray links within one turn of the event loop, so it can be thrown at once.
      if (this.virtual) await nextTurn()
      return checked
    })
  }

  disconnect(): Promise<void> {
    return this.enqueue(async () => {
      await this.stop()
      this.setStatus(OFF)
    })
  }

  /** After sleep a port may stay open and say nothing, and a plain reader has no ping to show it. */
  reopen(): void {
    if (!this.virtual) this.drop?.(problems.slept)
  }

  /** The dice that the table is waiting for, for a reader that can show them. */
  want({ d8, d6 }: DiceCount): void {
    if (d8 === this.wanted.d8 && d6 === this.wanted.d6) return
    this.wanted = { d8, d6 }
    this.protocol?.want(this.wanted)
  }

  lines(): TrayLine[] {
    return this.monitor.lines()
  }

  /** The throw reaches the listener just after this returns. */
  throwVirtual(dice: DiceCount): Result<null> {
    if (!this.virtual || this.current.state !== 'ready') {
      return refuse('no-virtual-tray', 'Choose the virtual tray in the tray panel first.')
    }
    if (dice.d8 + dice.d6 < 1) return refuse('no-dice', 'Throw at least one die.')
    this.virtual.throw(dice)
    return ok(null)
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task)
    this.queue = done.catch(() => null)
    return done
  }

  private start(settings: TraySettings): void {
    const abort = new AbortController()
    const open = this.openerFor(settings, abort.signal)
    const habits =
      settings.kind === 'serial' && settings.mode === 'plain' ? habitsFrom(settings) : null
    const read: ConnectionOptions['read'] = (transport, dead) => {
      this.drop = dead
      const events = this.decoderEvents(dead)
      if (habits) return new PlainDecoder(events, habits)
      const write = (text: string): void => transport.write(text)
      this.protocol =
        settings.kind === 'pixels'
          ? new PixelsDecoder(write, events, settings.name)
          : new ProtocolDecoder(write, events, this.wanted)
      return this.protocol
    }
    const failed = (problem: Problem): void => {
      const isDieAway = settings.kind === 'pixels' && problem === problems.unplugged
      this.failed(isDieAway && this.radio ? this.radio.absence : problem)
    }
    this.running = { abort, ended: stayConnected({ open, read, failed }, abort.signal) }
    this.wasReady = false
    this.setStatus({ ...OFF, state: 'connecting' })
  }

  private openerFor(settings: TraySettings, signal: AbortSignal): OpenTransport {
    if (settings.kind === 'serial') {
      return serialOpener(settings, (path) => this.listener.foundAt?.(path))
    }
    if (settings.kind === 'pixels' && this.radio) return this.radio.opener(settings.device, signal)
    this.virtual = new VirtualTray()
    return this.virtual.open
  }

  private async stop(): Promise<void> {
    const { running } = this
    this.running = this.protocol = this.virtual = null
    clearTimeout(this.movingTimer)
    running?.abort.abort()
    await running?.ended
  }

  private decoderEvents(dead: DecoderEvents['dead']): DecoderEvents {
    return {
      ready: (name) => {
        const isDie = this.protocol instanceof PixelsDecoder
        this.setStatus({ state: 'ready', name, problem: null })
        if (this.wasReady) this.listener.notice(isDie ? DIE_IS_BACK : TRAY_IS_BACK)
        if (isDie) this.protocol?.want(this.wanted)
        this.wasReady = true
      },
      unlinked: () => this.setStatus({ state: 'lost' }),
      moving: () => {
        clearTimeout(this.movingTimer)
        this.movingTimer = setTimeout(() => this.settle(), MOVING_MS)
        this.setStatus({ state: 'moving' })
      },
      thrown: (dice, age, isDoubtful) => {
        this.settle()
        const virtual = this.virtual !== null
        this.listener.thrown({ dice, age, virtual, ...(isDoubtful && { isDoubtful }) })
      },
      repeated: (count, isCertain) => this.listener.repeated?.(count, isCertain),
      battery: (percent) => {
        const hasChanged = percent !== this.battery
        this.battery = percent
        if (hasChanged) this.listener.changed()
      },
      fault: (message) => {
        this.settle()
        this.listener.notice(message)
      },
      problem: (problem) => this.setStatus({ problem }),
      dead,
      line: (direction, text, use) => this.monitor.add(direction, text, use),
    }
  }

  private settle(): void {
    if (this.current.state === 'moving') this.setStatus({ state: 'ready' })
  }

  private failed(problem: Problem): void {
    this.protocol = null
    if (problem === problems.silent && DIAGNOSED.includes(this.current.problem?.code ?? '')) return
    // A sleeping die cannot be told from one that is far away.
    if (problem.code === 'unplugged' && this.current.problem?.code === 'asleep') return
    this.setStatus({ state: this.wasReady ? 'lost' : 'connecting', problem })
  }

  private setStatus(change: Partial<TrayStatus>): void {
    const status = { ...this.current, ...change }
    if (isDeepStrictEqual(status, this.current)) return
    this.current = status
    this.listener.changed()
  }
}

function habitsFrom({ repeats, neverRepeats, patterns = [] }: SerialSettings): Habits {
  return { repeats, neverRepeats, patterns, line: null, understood: false, noticed: false }
}

async function withUsbIdentity(settings: SerialSettings): Promise<Result<SerialSettings>> {
  const path = await checkPort(settings.path, settings.baud)
  if (!path.ok) return path
  const usb = settings.usb ?? (await systemPorts())?.find((port) => port.path === path.value)?.usb
  return ok({ ...settings, path: path.value, ...(usb && { usb }) })
}

function serialOpener(
  { path, usb, baud }: SerialSettings,
  moved: (path: string) => void,
): OpenTransport {
  const finder = new PortFinder(path, usb)
  return async (events) => {
    const before = finder.path
    const found = await finder.find()
    if (found && found !== before) moved(found)
    return found ? openSerial(found, baud, events) : refusal(problems.missing(finder.path))
  }
}
