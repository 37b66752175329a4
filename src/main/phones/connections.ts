/** The devices that are connected while the listener runs: how they join, and how they get views. */
import { randomInt } from 'node:crypto'
import { z } from 'zod'
import { check } from '../../shared/commands/check'
import type { Scaled } from '../../shared/world/pictures'
import { ok, refuse, type Result } from '../../shared/result'
import { WRONG_CODE } from '../../shared/phones/seats'
import { playerName } from '../engine/lookup'
import { pictureFor } from '../export/pictures'
import type { Peer, SeatConnection, SeatHost } from './listener/host'
import { queriesFor } from './views/private'
import { answerSeat, NOT_ADMITTED } from './requests'
import { NO_DEVICE, type Seats } from './seats'
import { addDevice, findByToken, type Device } from './store'
import { isSeated } from './views/device'

/** No letter that looks like another, and no vowel, so that a code never spells a word. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ'
const CODE_LENGTH = 6
/** The GM's screen is painted first, and a run of steps reaches the phones as one. */
const FAN_OUT_MS = 25
/** A device that has asked to join, and has been gone this long, gives up its place. */
const GIVE_UP_MS = 2 * 60_000

const joinRequest = z.strictObject({
  code: z.string().max(100),
  player: z.string().optional(),
  display: z.boolean().optional(),
})

/**
 * The code's letters, however they were typed. It also takes all that follows `#join=` in the QR
 * code.
 */
function lettersOf(code: string): string {
  return code
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]|&key=.*/gu, '')
    .toUpperCase()
}

interface Connection {
  device: Device
  peer: Peer
  /** The last view that it was sent, without its revision. */
  sentView: string
}

export class Connections implements SeatHost {
  readonly code = Array.from(
    { length: CODE_LENGTH },
    () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
  ).join('')
  wasReached = false
  private readonly open = new Set<Connection>()
  private readonly lastSeen = new WeakMap<Device, number>()
  private readonly stalledDevices = new WeakSet<Device>()
  private fanOut: NodeJS.Timeout | undefined

  constructor(private readonly seats: Seats) {}

  has(device: Device): boolean {
    return [...this.open].some((each) => each.device === device)
  }

  hasStalled(device: Device): boolean {
    return this.stalledDevices.has(device)
  }

  hasGivenUp(device: Device): boolean {
    const away = Date.now() - (this.lastSeen.get(device) ?? 0)
    return !device.admitted && !this.has(device) && away > GIVE_UP_MS
  }

  /** Ends every connection, apart from those of the `except` devices. */
  end(except: Device[] = []): void {
    for (const connection of this.open) {
      if (except.includes(connection.device)) continue
      this.open.delete(connection)
      connection.peer.end()
    }
  }

  showSoon(): void {
    this.end(this.seats.seating.devices)
    if (this.open.size === 0) return
    this.fanOut ??= setTimeout(() => {
      this.fanOut = undefined
      try {
        for (const connection of this.open) this.sendView(connection)
      } catch (error) {
        this.failed(error)
      }
    }, FAN_OUT_MS)
  }

  reached(): void {
    this.wasReached = true
  }

  join(body: unknown, sealed: boolean): Result<unknown> {
    const request = check(joinRequest, body, 'join')
    if (!request.ok) return request
    const { code, player, display } = request.value
    if (lettersOf(code) !== this.code) return WRONG_CODE
    const { table, seating } = this.seats
    const { state } = table.queries
    if (player === undefined && !display) {
      const players = state.players.filter(({ retired }) => !retired)
      return ok({ players: players.map(({ id }) => ({ id, name: playerName(state, id) })) })
    }
    if (player !== undefined && !isSeated(table, player)) {
      return refuse('unknown-player', 'There is no such player at the table.')
    }
    const added = addDevice(seating, player ?? null, sealed)
    if (!added.ok) return added
    this.lastSeen.set(added.value.device, Date.now())
    this.seats.table.publish()
    return ok(added.value.credentials)
  }

  deviceOf(token: string): string | null {
    return findByToken(this.seats.seating, token)?.id ?? null
  }

  keyOf(id: string): string | null {
    return this.seats.device(id)?.key ?? null
  }

  stalled(id: string): void {
    const { seats } = this
    const device = seats.device(id)
    if (!device || this.has(device) || this.stalledDevices.has(device)) return
    this.stalledDevices.add(device)
    const whose = device.player
      ? `${playerName(seats.table.queries.state, device.player)}’s phone`
      : 'A table display'
    seats.notify(
      `${whose} has the page, but its browser cannot stay connected. It needs another browser.`,
    )
  }

  async picture(id: string, order: unknown): Promise<Result<Scaled>> {
    const { table } = this.seats
    const device = this.seats.device(id)
    const isIn = device?.admitted && (device.player === null || isSeated(table, device.player))
    return isIn
      ? pictureFor(queriesFor(table, device), table.campaign.pictures, order)
      : NOT_ADMITTED
  }

  connect(id: string, peer: Peer): SeatConnection {
    const { seats } = this
    const device = seats.device(id) as Device
    const connection = { device, peer, sentView: '' }
    const wasHere = this.has(device)
    this.open.add(connection)
    this.stalledDevices.delete(device)
    if (!wasHere) seats.table.publish()
    this.sendView(connection)
    return {
      request: async (name, payload) => {
        if (!this.open.has(connection)) return NO_DEVICE
        try {
          return await answerSeat(seats, device, name, payload)
        } catch (error) {
          this.failed(error)
          return refuse('unexpected', 'Something went wrong on the GM’s computer.')
        } finally {
          // The reply may have carried a view, so the next view must be sent even if it looks
          // unchanged.
          if (name !== 'ping') connection.sentView = ''
        }
      },
      isSeat: () => device.admitted && device.player !== null,
      close: () => {
        this.lastSeen.set(device, Date.now())
        if (this.open.delete(connection) && !this.has(device)) seats.table.publish()
      },
    }
  }

  failed(error: unknown): void {
    this.seats.table.failed(error)
  }

  /** Skips an unchanged view, as most changes to the GM's view do not reach a phone. */
  private sendView(connection: Connection): void {
    const { revision, ...rest } = this.seats.viewFor(connection.device)
    const sentView = JSON.stringify(rest)
    if (sentView === connection.sentView) return
    connection.sentView = sentView
    connection.peer.send(`{"kind":"view","view":{"revision":${revision},${sentView.slice(1)}}`)
  }
}
