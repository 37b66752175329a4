/** In a browser the GM's own page has the dice, and comes to fetch its orders. */
import type { PipeOrder } from '../../../shared/bluetooth'
import type { Antenna, Radio } from './radio'

const WAIT_MS = 10_000

export class PageAntenna implements Antenna {
  private radio: Radio | null = null
  /** Those that the page has been given in the browser's chooser. */
  private held: string[] = []
  private orders: PipeOrder[] = []
  private wake = (): void => undefined

  attach(radio: Radio): void {
    this.radio = radio
  }

  order(order: PipeOrder): void {
    if (this.held.includes(order.device)) {
      this.orders.push(order)
      this.wake()
    } else if (order.to === 'link') this.radio?.hear({ device: order.device, is: 'unreached' })
  }

  /** The browser draws its own chooser. */
  search(): void {}

  /** Waits a while for some. */
  async take(held: string[]): Promise<PipeOrder[]> {
    this.wake()
    this.held = held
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
    ;[this.held, this.orders] = [[], []]
    this.radio?.loseAll()
  }
}
