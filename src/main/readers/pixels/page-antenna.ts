/** Bluetooth under `serve`: the GM's own page holds the connections, and polls for its orders. */
import type { PipeRequest } from '../../../shared/dice/bluetooth'
import type { Antenna, Radio } from './radio'

const WAIT_MS = 10_000

export class PageAntenna implements Antenna {
  private radio: Radio | null = null
  /** The dice that the GM has granted to the page in the browser's chooser. */
  private devices: string[] = []
  private orders: PipeRequest[] = []
  private wake = (): void => undefined

  attach(radio: Radio): void {
    this.radio = radio
  }

  order(order: PipeRequest): void {
    if (this.devices.includes(order.device)) {
      this.orders.push(order)
      this.wake()
    } else if (order.to === 'link') this.radio?.hear({ device: order.device, is: 'unreached' })
  }

  /** The browser draws its own chooser. */
  search(): void {}

  /** Returns the pending orders. If there are none, it waits a while for one. */
  async take(devices: string[]): Promise<PipeRequest[]> {
    this.wake()
    this.devices = devices
    if (this.orders.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve
        setTimeout(resolve, WAIT_MS).unref()
      })
    }
    return this.orders.splice(0)
  }

  /** The page has been closed or reloaded. */
  leave(): void {
    this.devices = []
    this.orders = []
    this.radio?.loseAll()
  }
}
