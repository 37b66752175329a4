/** Phones at the open campaign, as the GM runs them: on and off, who is in, and whose hand is up. */
import type { Command } from '../../../shared/commands'
import { ok, refuse, type Result } from '../../../shared/result'
import type { AwaitedPlayer, Invitation, SeatsView } from '../../../shared/seats'
import type { GameView, View } from '../../../shared/view'
import type { Origin } from '../../campaign/campaign'
import { GM } from '../../engine/actors'
import { addressesOf, isOwnAddress } from '../../seats/addresses'
import type { SeatListener } from '../../seats/listener'
import type { Game } from '../game'
import type { Workspace } from '../workspace'
import { awaitedIn } from './awaited'
import { Connections, NO_DEVICE } from './connections'
import { handView, hasLapsed, isPlayed, playOf } from './hands'
import {
  displayNumber,
  readSeating,
  writeSeating,
  type Device,
  type Hand,
  type Seating,
} from './store'
import { deviceView } from './view'

const USUAL_PORT = 8687
const WATCH_MS = 2000
const UNREACHED_MS = 30_000
/** So many can be put back up by undo. */
const PLAYED_HANDS_KEPT = 20

const DISK_CODES = [
  'disk-full',
  'no-permission',
  'disk-error',
  'read-only',
  'changed',
  'missing',
  'locked',
]

const NO_HAND = refuse('unknown-hand', 'That hand has been lowered.')
const NO_NETWORK = refuse(
  'no-network',
  'This computer is on no network. Join the Wi-Fi, or a phone’s hotspot.',
)

interface Running {
  listener: SeatListener
  connections: Connections
  watch: NodeJS.Timeout
  since: number
  trouble: SeatsView['trouble']
}

export class Seats {
  readonly seating: Seating
  private running: Running | null = null
  /** Counts each turning on or off, so that a slow one cannot outlive the next. */
  private turns = 0

  constructor(
    private readonly workspace: Workspace,
    readonly game: Game,
    private readonly path: string,
  ) {
    this.seating = readSeating(path, game.campaign.born)
  }

  /** Left to itself, it listens where it did last time, as that is where phones will look. */
  async open(asked: { host?: string; port?: number }): Promise<Result<null>> {
    const { place } = this.seating
    const last = place && isOwnAddress(place.host) ? place.host : undefined
    const host = asked.host ?? last ?? addressesOf()[0]?.host
    if (host === undefined) return NO_NETWORK
    if (!isOwnAddress(host)) {
      return refuse('no-network', `“${host}” is not one of this computer’s addresses.`)
    }
    const now = this.running?.listener
    if (now?.address === host && (asked.port || now.port) === now.port) return ok(null)

    const turn = ++this.turns
    // Loaded late, as an HTTP server is slow to load and most starts need none.
    const { SeatListener } = await import('../../seats/listener')
    const connections = new Connections(this)
    const listener = new SeatListener(host, connections)
    let bound = await listener.listen(asked.port ?? place?.port ?? USUAL_PORT)
    if (!bound.ok && asked.port === undefined) bound = await listener.listen(0)
    if (!bound.ok) return bound
    if (turn !== this.turns) {
      listener.close()
      return ok(null)
    }
    this.stop()
    const watch = setInterval(() => this.lookAround(), WATCH_MS).unref()
    this.running = { listener, connections, watch, since: Date.now(), trouble: null }
    Object.assign(this.seating, { on: true, place: { host, port: listener.port } })
    return this.changed()
  }

  /** Stops listening. The devices and their hands are remembered. */
  stop(): void {
    this.turns++
    this.running?.connections.end()
    this.running?.listener.close()
    clearInterval(this.running?.watch)
    this.running = null
  }

  close(): Result<null> {
    this.stop()
    this.seating.on = false
    return this.changed()
  }

  /**
   * For the same game in another file. `wasOn` is whether they were listening there. Without the
   * `whole` history, no step that brought a hand on can be undone.
   */
  async adopt({ seating, game }: Seats, wasOn: boolean, whole: boolean): Promise<void> {
    if (!seating.place) return
    const hands = seating.hands.filter((hand) => whole || !isPlayed(game, hand))
    Object.assign(this.seating, seating, { hands })
    const opened = wasOn ? await this.open(seating.place) : this.changed()
    if (opened.ok) return
    this.tell(`Phones are off. ${opened.message}`)
  }

  /** A player's phone takes the place of any of theirs that is not there, as browsers forget their seat. */
  admit(id: string): Result<null> {
    const { seating } = this
    const device = seating.devices.find((each) => each.id === id)
    if (!device) return NO_DEVICE
    const isReplaced = (old: Device): boolean =>
      old.admitted && old.player === device.player && !this.running?.connections.has(old)
    if (device.player !== null && !device.admitted) {
      seating.devices = seating.devices.filter((each) => !isReplaced(each))
    }
    device.admitted = true
    return this.changed()
  }

  /** With a player's last device, their hands are lowered. */
  remove(id: string): Result<null> {
    const { seating } = this
    const device = seating.devices.find((each) => each.id === id)
    if (!device) return NO_DEVICE
    seating.devices = seating.devices.filter((each) => each !== device)
    const seated = this.seated()
    for (const hand of seating.hands) hand.lowered ||= !seated.includes(hand.player)
    this.running?.connections.end(device)
    return this.changed()
  }

  bring(id: string, writer: unknown): Result<null> {
    const { game, seating } = this
    const hand = this.raised(id)
    if (!hand) return NO_HAND
    const command = playOf(game, hand)
    if (!command.ok) return command
    const played = this.workspace.play(game, [command.value], { actor: GM, writer })
    if (!played.ok) return played
    hand.brought = game.campaign.bookmark
    const tooOld = seating.hands
      .filter((each) => isPlayed(game, each))
      .sort((a, b) => (a.brought?.depth ?? 0) - (b.brought?.depth ?? 0))
      .slice(0, -PLAYED_HANDS_KEPT)
    seating.hands = seating.hands.filter((each) => !tooOld.includes(each))
    return this.changed()
  }

  lower(id: string): Result<null> {
    const hand = this.raised(id)
    if (!hand) return NO_HAND
    hand.lowered = true
    return this.changed()
  }

  play(commands: Command[], from: Origin): Result<null> {
    const played = this.workspace.play(this.game, commands, from)
    if (played.ok) this.publish()
    if (played.ok || !DISK_CODES.includes(played.code)) return played
    // The cause names a file on this computer, which is the GM's business.
    this.tell(played.message)
    return refuse(played.code, 'The GM’s computer could not save that. The GM has been told why.')
  }

  get invitation(): Invitation | null {
    if (!this.running) return null
    const { listener, connections } = this.running
    const [address, { code }] = [`${listener.address}:${listener.port}`, connections]
    return { url: `http://${address}/#join=${code}`, address, code }
  }

  get view(): SeatsView | null {
    const { invitation, seating, game, running } = this
    if (!invitation || !running) return null
    const devices = seating.devices.map((device) => {
      const { id, player, admitted } = device
      const { connections } = running
      const [connected, stalled] = [connections.has(device), connections.hasStalled(device)]
      return { id, player, admitted, connected, stalled, number: displayNumber(seating, device) }
    })
    const up = seating.hands.filter((hand) => !isPlayed(game, hand) && !hasLapsed(game, hand))
    const hands = up.map((hand) => handView(game, hand))
    return { ...invitation, devices, hands, trouble: running.trouble }
  }

  get hasDisplay(): boolean {
    return this.seating.devices.some(
      (device) => device.admitted && !device.player && this.running?.connections.has(device),
    )
  }

  /** Only players with a phone: for the rest, the GM types. */
  awaited(view: GameView): AwaitedPlayer[] {
    if (!this.running) return []
    const seated = this.seated()
    return awaitedIn(view).filter(({ player }) => seated.includes(player))
  }

  viewFor(device: Device): View {
    const { workspace, game, seating } = this
    const views = { gm: workspace.view('gm'), display: workspace.view('display') }
    return deviceView(game, views, device, seating)
  }

  publish(): void {
    this.workspace.publish()
  }

  /** The windows have been sent a new view. */
  published(): void {
    this.running?.connections.showSoon()
  }

  /** It is done even if it cannot be saved. */
  changed(): Result<null> {
    const saved = writeSeating(this.path, this.game.campaign.born, this.seating)
    if (!saved.ok) {
      this.workspace.tell(`Phones and raised hands will not outlast a restart. ${saved.message}`)
    }
    this.publish()
    return ok(null)
  }

  failed(error: unknown): void {
    this.workspace.tell(this.workspace.logError('A phone', error))
  }

  tell(message: string): void {
    this.workspace.tell(message)
    this.publish()
  }

  private raised(id: string): Hand | undefined {
    const hand = this.seating.hands.find((each) => each.id === id)
    return hand && !hand.lowered && !isPlayed(this.game, hand) ? hand : undefined
  }

  private seated(): string[] {
    return this.seating.devices.flatMap(({ player, admitted }) => (admitted && player) || [])
  }

  private lookAround(): void {
    const { running, seating } = this
    if (!running) return
    const { connections, listener, since } = running
    const isAlone = !connections.wasReached && Date.now() - since > UNREACHED_MS
    const trouble = !isOwnAddress(listener.address) ? 'moved' : isAlone ? 'unreached' : null
    const devices = seating.devices.filter((device) => !connections.hasGivenUp(device))
    if (trouble === running.trouble && devices.length === seating.devices.length) return
    running.trouble = trouble
    seating.devices = devices
    this.publish()
  }
}
