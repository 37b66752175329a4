/** One campaign's devices and raised hands. They are kept in the data folder, never in its file. */
import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { commandSchema, type Command } from '../../shared/commands'
import { ok, refuse, type Result } from '../../shared/result'
import type { Credentials } from '../../shared/phones/seal'
import {
  HAND_TYPES,
  SEAT_LIMITS,
  type HandCommand,
  type SentWords,
} from '../../shared/phones/seats'
import { digest } from '../platform/disk/file-names'

export function isHand(command: Command): command is HandCommand {
  return HAND_TYPES.some((type) => type === command.type)
}

const device = z.object({
  id: z.string(),
  /** Null for a table display. */
  player: z.string().nullable(),
  /** The hash of its token, if it is on the plain wire. */
  hash: z.string().optional(),
  /** The key that it shares with this computer, if it is sealed. It then has no token. */
  key: z.hex().length(64).optional(),
  admitted: z.boolean(),
  /** Nobody else on the network can read what it is sent. Only such a device gets private words. */
  sealed: z.boolean().default(false),
})
/** What a sealed phone sent may never reach the table, so it is not sent back on the plain wire. */
const cameSealed = z.boolean().default(false)
const hand = z.object({
  id: z.string(),
  player: z.string(),
  sealed: cameSealed,
  command: commandSchema.refine(isHand).transform((command): HandCommand => command),
  /** The id of the activity that the hand belongs to, if any. */
  about: z.string().nullable(),
  /** How that activity stood on its sender's screen. */
  seen: z.string().nullable().default(null),
  /** The GM has lowered it. Its player can still see it. */
  lowered: z.boolean().default(false),
  /** The step that played the hand. Undoing that step raises the hand again. */
  brought: z.object({ depth: z.int(), events: z.string() }).nullable().default(null),
})
const words = z.object({
  player: z.string(),
  sealed: cameSealed,
  type: z.custom<SentWords['type']>((type) => typeof type === 'string'),
  about: z.string().nullable(),
  text: z.string(),
})
export const seatingSchema = z.object({
  /** Phones were on when this campaign was last open. */
  on: z.boolean(),
  /** The listener's last address. A phone's browser stores its seat under that address. */
  place: z.object({ host: z.string(), port: z.int() }).nullable(),
  devices: z.array(device),
  hands: z.array(hand),
  /** Each player's latest texts, oldest first. */
  words: z.array(words).default([]),
  /** The request ids of recent hands, so that a hand that is sent twice is raised once. */
  requests: z.array(z.string()),
})

export type Device = z.infer<typeof device>
export type Hand = z.infer<typeof hand>
export type Seating = z.infer<typeof seatingSchema>

export function newId(): string {
  return randomBytes(6).toString('hex')
}

export function emptySeating(): Seating {
  return { on: false, place: null, devices: [], hands: [], words: [], requests: [] }
}

/**
 * Saves a command's text for its sender, even if the command is refused. Returns whether it had
 * any.
 */
export function keepWords(
  seating: Seating,
  { player, sealed }: { player: string; sealed: boolean },
  command: Command,
  about: string | null,
): boolean {
  const { text = '', question, counter } = command as Partial<Record<string, string>>
  const sent = {
    player,
    sealed,
    type: command.type,
    about,
    text: (question ?? counter ?? text).trim(),
  }
  if (!sent.text) return false
  const all = [...seating.words.filter((each) => !isDeepStrictEqual(each, sent)), sent]
  const tooOld = all.filter((each) => each.player === player).slice(0, -SEAT_LIMITS.words)
  seating.words = all.filter((each) => !tooOld.includes(each))
  return true
}

/** Whether this device may be sent a hand or a text that its player sent earlier. */
export function mayRead(device: Device, sent: { sealed: boolean }): boolean {
  return device.sealed || !sent.sealed
}

/** Null for a player's phone. */
export function displayNumber({ devices }: Seating, device: Device): number | null {
  return devices.filter(({ player }) => player === null).indexOf(device) + 1 || null
}

export function findByToken({ devices }: Seating, token: string): Device | undefined {
  const hash = digest(token, 64)
  return devices.find((each) => each.hash === hash)
}

export function addDevice(
  { devices }: Seating,
  player: string | null,
  sealed: boolean,
): Result<{ device: Device; credentials: Credentials | { token: string } }> {
  const { waitingDevices, devices: most } = SEAT_LIMITS
  if (devices.filter(({ admitted }) => !admitted).length >= waitingDevices) {
    const message = `${waitingDevices} devices are waiting. Ask the GM to admit or remove some.`
    return refuse('too-many', message)
  }
  if (devices.length >= most) {
    return refuse('too-many', `A campaign has ${most} devices at most. Ask the GM to remove one.`)
  }
  const device: Device = { id: newId(), player, admitted: false, sealed }
  devices.push(device)
  if (sealed) {
    device.key = randomBytes(32).toString('hex')
    return ok({ device, credentials: { device: device.id, key: device.key } })
  }
  const token = randomBytes(24).toString('hex')
  device.hash = digest(token, 64)
  return ok({ device, credentials: { token } })
}
