/** Makes a wire of each die that a page has over Bluetooth. */
import type { PipeEvent, PipeOrder } from '../../../shared/bluetooth'
import { ok, type Result } from '../../../shared/result'
import type { FoundDie } from '../../../shared/tray'
import { problems, refusal } from '../problems'
import type { OpenWire, Wire, WireEvents } from '../wire'

/** Other dice may be ahead of it, each for some seconds. */
const LINK_MS = 30_000

/** Whoever has the page. Nothing is asked of it until there is a die to look for. */
export interface Antenna {
  /** Is told where its news goes. */
  attach(radio: Radio): void
  order(order: PipeOrder): void
  /** Looks for new dice, or stops. */
  search(isOn: boolean): void
}

export class Radio {
  /** While the GM is looking for dice: those that are near. */
  found: FoundDie[] = []
  isOff = false
  private readonly wires = new Map<string, WireEvents>()
  private readonly linking = new Map<string, (is: PipeEvent['is']) => void>()

  constructor(
    readonly antenna: Antenna,
    private readonly changed: () => void,
  ) {
    antenna.attach(this)
  }

  see(found: FoundDie[], isOff = false): void {
    if (JSON.stringify([found, isOff]) === JSON.stringify([this.found, this.isOff])) return
    Object.assign(this, { found, isOff })
    this.changed()
  }

  hear({ device, is, bytes = [] }: PipeEvent): void {
    if (is === 'said') this.wires.get(device)?.data(Buffer.from(bytes))
    else if (is === 'lost') this.wires.get(device)?.lost()
    else this.linking.get(device)?.(is)
  }

  /** The page has gone, and its dice with it. */
  loseAll(): void {
    for (const wire of [...this.wires.values()]) wire.lost()
    for (const answer of [...this.linking.values()]) answer('unreached')
  }

  opener(device: string, signal: AbortSignal): OpenWire {
    const { antenna, wires, linking } = this
    signal.addEventListener('abort', () => {
      linking.get(device)?.('unreached')
      antenna.order({ device, to: 'drop' })
    })
    return async (events): Promise<Result<Wire>> => {
      const timer = setTimeout(() => linking.get(device)?.('unreached'), LINK_MS)
      const answer = await new Promise((resolve) => {
        linking.set(device, resolve)
        antenna.order({ device, to: 'link' })
      })
      clearTimeout(timer)
      linking.delete(device)
      if (answer !== 'linked')
        return refusal(answer === 'stranger' ? problems.notADie : problems.dieAway)
      wires.set(device, events)
      return ok({
        write: (text) =>
          antenna.order({ device, to: 'write', bytes: [...Buffer.from(text, 'latin1')] }),
        close() {
          wires.delete(device)
          antenna.order({ device, to: 'drop' })
          return Promise.resolve()
        },
      })
    }
  }
}
