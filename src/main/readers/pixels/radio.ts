/** Makes a transport for each Bluetooth die. A web page holds the connections. */
import type { PipeEvent, PipeRequest } from '../../../shared/dice/bluetooth'
import { ok, type Result } from '../../../shared/result'
import type { FoundDie } from '../../../shared/dice/readers'
import { problems, refusal, type Problem } from '../problems'
import type { OpenTransport, Transport, TransportEvents } from '../transport'

/** The desktop app must see a die before it can link it. */
const LINK_MS = 30_000
/** A die cannot sleep while it is connected, so all are let go when none has been used for this long. */
const IDLE_MS = 60 * 60_000
/** A die left alone sleeps after half a minute, and is then silent until somebody picks it up. */
const DOZE_MS = 2 * 60_000

/** The host's side of Bluetooth. Nothing is asked of it until there is a die to look for. */
export interface Antenna {
  /** Gives it the radio to report to. */
  attach(radio: Radio): void
  order(order: PipeRequest): void
  /** Looks for new dice, or stops. */
  search(isOn: boolean): void
}

export class Radio {
  /** The dice in range, while the GM is looking for some. */
  found: FoundDie[] = []
  /** A problem that affects every die, such as Bluetooth being off. */
  problem: Problem | null = null
  private isDozing = false
  private timer: NodeJS.Timeout | undefined
  private readonly transports = new Map<string, TransportEvents>()
  private readonly linking = new Map<string, (is: PipeEvent['is']) => void>()

  constructor(
    readonly antenna: Antenna,
    private readonly changed: () => void,
  ) {
    antenna.attach(this)
  }

  see(found: FoundDie[]): void {
    this.show(found, null)
  }

  fail(why: 'off' | 'denied'): void {
    this.show([], why === 'off' ? problems.bluetoothOff : problems.bluetoothDenied)
  }

  /** Call it whenever dice are thrown or asked for, to keep them connected. */
  keepAwake(): void {
    this.isDozing = false
    this.after(IDLE_MS, () => {
      this.isDozing = true
      this.loseAll()
      this.after(DOZE_MS, () => (this.isDozing = false))
    })
  }

  /** Why a die is not connected. */
  get absence(): Problem {
    return this.problem ?? (this.isDozing ? problems.dieAsleep : problems.dieAway)
  }

  hear({ device, is, bytes = [] }: PipeEvent): void {
    if (is === 'said') this.transports.get(device)?.data(Buffer.from(bytes))
    else if (is === 'lost') this.transports.get(device)?.lost()
    else this.linking.get(device)?.(is)
  }

  /** The page has gone, and its dice with it. */
  loseAll(): void {
    for (const transport of [...this.transports.values()]) transport.lost()
    for (const answer of [...this.linking.values()]) answer('unreached')
  }

  opener(device: string, signal: AbortSignal): OpenTransport {
    const { antenna, transports, linking } = this
    signal.addEventListener('abort', () => {
      linking.get(device)?.('unreached')
      antenna.order({ device, to: 'drop' })
    })
    return async (events): Promise<Result<Transport>> => {
      if (this.isDozing) return refusal(this.absence)
      const timer = setTimeout(() => linking.get(device)?.('unreached'), LINK_MS)
      const answer = await new Promise((resolve) => {
        linking.set(device, resolve)
        antenna.order({ device, to: 'link' })
      })
      clearTimeout(timer)
      linking.delete(device)
      if (answer !== 'linked')
        return refusal(answer === 'stranger' ? problems.notADie : this.absence)
      if (transports.size === 0) this.keepAwake()
      transports.set(device, events)
      return ok({
        write: (text) =>
          antenna.order({ device, to: 'write', bytes: [...Buffer.from(text, 'latin1')] }),
        close() {
          transports.delete(device)
          antenna.order({ device, to: 'drop' })
          return Promise.resolve()
        },
      })
    }
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(act, ms).unref()
  }

  private show(found: FoundDie[], problem: Problem | null): void {
    if (problem === this.problem && JSON.stringify(found) === JSON.stringify(this.found)) return
    this.found = found
    this.problem = problem
    this.changed()
  }
}
