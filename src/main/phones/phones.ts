/** The GM's control of phones: turning the listener on and off, and seeing who is connected. */
import type { Options } from '../../shared/view/options'
import { ok, refuse, type Result } from '../../shared/result'
import type { AwaitedPlayer, Invitation, SeatsView } from '../../shared/phones/seats'
import type { GameView } from '../../shared/view'
import type { Connections } from './connections'
import { handView, hasLapsed, isPlayed } from './hands'
import { addressesOf, isOwnAddress } from './listener/addresses'
import type { SeatListener } from './listener/listener'
import { awaitedIn } from './procedures'
import { Seats } from './seats'
import { displayNumber, type Seating } from './store'
import type { Table } from './table'

const USUAL_PORT = 8687
const WATCH_MS = 2000
const UNREACHED_MS = 30_000

const NO_NETWORK = refuse(
  'no-network',
  'This computer is on no network that phones can reach. Join the Wi-Fi, or a phone’s hotspot.',
)

interface Running {
  listener: SeatListener
  connections: Connections
  watch: NodeJS.Timeout
  since: number
  trouble: SeatsView['trouble']
}

export class Phones {
  readonly seats: Seats
  private running: Running | null = null
  /** Goes up at each start and stop, so that a slow start can tell that it has been overtaken. */
  private generation = 0

  constructor(
    private readonly table: Table,
    path: string,
  ) {
    this.seats = new Seats(table, path)
  }

  get seating(): Seating {
    return this.seats.seating
  }

  /** By default it listens where it did last time, as that is where phones will look. */
  async open(options: { host?: string; port?: number }): Promise<Result<null>> {
    this.seats.addMissed()
    const { place } = this.seating
    const last = place && isOwnAddress(place.host) ? place.host : undefined
    const host = options.host ?? last ?? addressesOf().find((each) => !each.unlikely)?.host
    if (host === undefined) return NO_NETWORK
    if (!isOwnAddress(host)) {
      return refuse('no-network', `“${host}” is not one of this computer’s addresses.`)
    }
    const now = this.running?.listener
    if (now?.address === host && (options.port || now.port) === now.port) return ok(null)

    const generation = ++this.generation
    // Loaded late, as most starts need neither.
    const { Connections } = await import('./connections')
    const { SeatListener } = await import('./listener/listener')
    const connections = new Connections(this.seats)
    const listener = new SeatListener(host, connections)
    let bound = await listener.listen(options.port ?? place?.port ?? USUAL_PORT)
    if (!bound.ok && options.port === undefined) bound = await listener.listen(0)
    if (!bound.ok) return bound
    if (generation !== this.generation) {
      listener.close()
      return ok(null)
    }
    this.stop()
    const watch = setInterval(() => this.checkNetwork(), WATCH_MS).unref()
    this.running = { listener, connections, watch, since: Date.now(), trouble: null }
    Object.assign(this.seating, { on: true, place: { host, port: listener.port } })
    return this.seats.changed()
  }

  /** Stops listening. The devices and their hands are remembered. */
  stop(): void {
    this.generation++
    this.running?.connections.end()
    this.running?.listener.close()
    clearInterval(this.running?.watch)
    this.running = null
  }

  close(): Result<null> {
    this.stop()
    this.seating.on = false
    return this.seats.changed()
  }

  /**
   * Takes over the seats of the same game in another file. `wasOn` is whether phones were on there.
   * Without the `whole` history no step can be undone, so hands that were played are dropped.
   */
  async adopt({ seating, seats, table }: Phones, wasOn: boolean, whole: boolean): Promise<void> {
    if (!seating.place) return
    const hands = seating.hands.filter((hand) => whole || !isPlayed(table, hand))
    Object.assign(this.seating, seating, { hands })
    this.seats.portraits.adopt(seats.portraits, whole)
    const opened = wasOn ? await this.open(seating.place) : this.seats.changed()
    if (opened.ok) return
    this.seats.notify(`Phones are off. ${opened.message}`)
  }

  admit(id: string): Result<null> {
    return this.seats.admit(id, (device) => this.running?.connections.has(device) ?? false)
  }

  get invitation(): Invitation | null {
    if (!this.running) return null
    const { listener, connections } = this.running
    const address = `${listener.address}:${listener.port}`
    const { code } = connections
    return { url: `http://${address}/#join=${code}&key=${listener.publicKey}`, address, code }
  }

  get view(): SeatsView | null {
    const { invitation, seating, table, running } = this
    if (!invitation || !running) return null
    const devices = seating.devices.map((device) => {
      const { id, player, admitted, sealed } = device
      const { connections } = running
      const connected = connections.has(device)
      const stalled = connections.hasStalled(device)
      const number = displayNumber(seating, device)
      return { id, player, admitted, sealed, connected, stalled, number }
    })
    const up = seating.hands.filter((hand) => !isPlayed(table, hand) && !hasLapsed(table, hand))
    const hands = [...up.map((hand) => handView(table, hand)), ...this.seats.portraits.hands()]
    return { ...invitation, devices, hands, trouble: running.trouble }
  }

  get hasDisplay(): boolean {
    return this.seating.devices.some(
      (device) => device.admitted && !device.player && this.running?.connections.has(device),
    )
  }

  /** The players whom the table is waiting for. The GM types for those who have no phone. */
  awaited(view: GameView, options: Options | null): AwaitedPlayer[] {
    if (!this.running) return []
    const seated = this.seats.seated()
    return awaitedIn(view, options).filter(({ player }) => seated.includes(player))
  }

  /** Called after the windows have been sent a new view. */
  published(): void {
    this.running?.connections.showSoon()
  }

  private checkNetwork(): void {
    const { running, seating } = this
    if (!running) return
    const { connections, listener, since } = running
    const isAlone = !connections.wasReached && Date.now() - since > UNREACHED_MS
    const trouble = !isOwnAddress(listener.address) ? 'moved' : isAlone ? 'unreached' : null
    const devices = seating.devices.filter((device) => !connections.hasGivenUp(device))
    if (trouble === running.trouble && devices.length === seating.devices.length) return
    running.trouble = trouble
    seating.devices = devices
    this.table.publish()
  }
}
