/** Who has a seat at the open campaign, and whose hand is up. It outlasts the listener. */
import { dirname, join } from 'node:path'
import type { Command } from '../../shared/commands'
import { ok, refuse, type Result } from '../../shared/result'
import type { View } from '../../shared/view'
import { listOf } from '../../shared/text/words'
import type { Origin } from '../campaign/types'
import { GM } from '../engine/actors'
import { playerName } from '../engine/lookup'
import { SidecarFile } from '../platform/disk/json-file'
import { Revisions } from '../platform/revisions'
import { isPlayed, commandToPlay } from './hands'
import { Portraits } from './portraits'
import { emptySeating, seatingSchema, type Device, type Hand, type Seating } from './store'
import type { Table } from './table'
import { deviceView } from './views/device'

/** How many played hands are kept, so that undo can raise them again. */
const PLAYED_HANDS_KEPT = 20
const REQUESTS_KEPT = 500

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
export const NO_DEVICE = refuse('unknown-device', 'That device is no longer there.')

export class Seats {
  readonly seating: Seating
  readonly portraits: Portraits
  private readonly file: SidecarFile<Seating>
  private readonly revisions = new WeakMap<Device, Revisions>()

  constructor(
    readonly table: Table,
    path: string,
  ) {
    this.file = new SidecarFile(path, seatingSchema, table.campaign)
    // If the file is lost, each phone only has to be admitted again.
    this.seating = this.file.read() ?? emptySeating()
    this.portraits = new Portraits(table, join(dirname(path), 'portraits.json'))
  }

  /** Takes in the saved seating, if its file could not be read at opening and now can. */
  addMissed(): void {
    const missed = this.file.readMissed()
    if (!missed) return
    const { seating } = this
    seating.place ??= missed.place
    seating.devices.unshift(...missed.devices)
    seating.hands.unshift(...missed.hands)
    seating.words.unshift(...missed.words)
    seating.requests.unshift(...missed.requests)
  }

  device(id: string): Device | undefined {
    return this.seating.devices.find((each) => each.id === id)
  }

  /** A new phone replaces its player's disconnected ones, as a browser can forget its seat. */
  admit(id: string, isConnected: (device: Device) => boolean): Result<null> {
    const { seating } = this
    const device = this.device(id)
    if (!device) return NO_DEVICE
    const isReplaced = (old: Device): boolean =>
      old.admitted && old.player === device.player && !isConnected(old)
    if (device.player !== null && !device.admitted) {
      seating.devices = seating.devices.filter((each) => !isReplaced(each))
    }
    device.admitted = true
    return this.changed()
  }

  /** Removing a player's last phone lowers their hands. */
  remove(id: string): Result<null> {
    const { seating } = this
    const device = this.device(id)
    if (!device) return NO_DEVICE
    seating.devices = seating.devices.filter((each) => each !== device)
    const seated = this.seated()
    for (const hand of seating.hands) hand.lowered ||= !seated.includes(hand.player)
    this.portraits.drop(({ player }) => !seated.includes(player))
    return this.changed()
  }

  bring(id: string, writer: unknown): Result<null> | Promise<Result<null>> {
    const { table, seating, portraits } = this
    if (portraits.has(id)) return portraits.accept(id, writer)
    const hand = this.raised(id)
    if (!hand) return NO_HAND
    const command = commandToPlay(table, hand)
    if (!command.ok) return command
    const played = table.play([command.value], { actor: GM, writer })
    if (!played.ok) return played
    hand.brought = table.campaign.bookmark
    const tooOld = seating.hands
      .filter((each) => isPlayed(table, each))
      .sort((a, b) => (a.brought?.depth ?? 0) - (b.brought?.depth ?? 0))
      .slice(0, -PLAYED_HANDS_KEPT)
    seating.hands = seating.hands.filter((each) => !tooOld.includes(each))
    return this.changed()
  }

  lower(id: string): Result<null> {
    const hand = this.raised(id)
    if (hand) hand.lowered = true
    else if (this.portraits.has(id)) this.portraits.drop((offer) => offer.id === id)
    else return NO_HAND
    return this.changed()
  }

  play(commands: Command[], from: Origin): Result<null> {
    const played = this.table.play(commands, from)
    if (played.ok) this.table.publish()
    return this.withoutPaths(played)
  }

  /** A disk error names a file on this computer, so only the GM gets its message. */
  withoutPaths(saved: Result<null>): Result<null> {
    if (saved.ok || !DISK_CODES.includes(saved.code)) return saved
    this.notify(saved.message)
    return refuse(saved.code, 'The GM’s computer could not save that. The GM has been told why.')
  }

  /** Warns the GM if any of these players has no sealed phone to receive something private. */
  warnOfUnreached(players: string[]): void {
    const { seating, table } = this
    const isReached = (player: string): boolean =>
      seating.on &&
      seating.devices.some((each) => each.player === player && each.admitted && each.sealed)
    const names = players
      .filter((each) => !isReached(each))
      .map((id) => playerName(table.queries.state, id))
    if (names.length > 0)
      table.notify(
        `That waits until ${listOf(names)} ${names.length > 1 ? 'join' : 'joins'} on a phone.`,
      )
  }

  viewFor(device: Device): View {
    const revisions = this.revisions.get(device) ?? new Revisions()
    this.revisions.set(device, revisions)
    const view = deviceView(this.table, device, this.seating, this.portraits)
    return revisions.withRevision(this.table.queries.withStandIns(view))
  }

  /** Saves and publishes the seating. The change holds even if it cannot be saved. */
  changed(): Result<null> {
    const { seating } = this
    this.addMissed()
    seating.requests = seating.requests.slice(-REQUESTS_KEPT)
    const devices = seating.devices.filter(({ admitted }) => admitted)
    const saved = this.file.write({ ...seating, devices })
    if (!saved.ok) {
      this.table.notify(`Phones and raised hands will not outlast a restart. ${saved.message}`)
    }
    this.table.publish()
    return ok(null)
  }

  notify(message: string): void {
    this.table.notify(message)
    this.table.publish()
  }

  private raised(id: string): Hand | undefined {
    const hand = this.seating.hands.find((each) => each.id === id)
    return hand && !hand.lowered && !isPlayed(this.table, hand) ? hand : undefined
  }

  /** The players who have an admitted device. */
  seated(): string[] {
    return this.seating.devices.flatMap(({ player, admitted }) => (admitted && player) || [])
  }
}
