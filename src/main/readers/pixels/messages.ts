/** The messages to and from a Pixels die. The first byte is the type of the message. */
import type { ThrownDie } from '../../../shared/dice/readers'

export const WHO_ARE_YOU = [1]
export const ASK_BATTERY = [33]
/** Three amber blinks in a second and a half, on every face. */
export const BLINK = [29, 3, 0xdc, 0x05, 0x00, 0x90, 0xff, 0x00, 0xff, 0xff, 0xff, 0xff, 128, 1]

export interface Identity {
  dieType: number
  leds: number
  /** When its firmware was built, in seconds since 1970. */
  built: number
}

export type DieMessage =
  | { is: 'identity'; identity: Identity; battery: number }
  | { is: 'state'; state: (typeof STATES)[number]; index: number }
  | { is: 'battery'; battery: number }

const STATES = ['unknown', 'rolled', 'handling', 'rolling', 'crooked', 'resting'] as const
/** By die type. A Fudge die has no size of ours. */
const SIZES = [null, 4, 6, 8, 10, 100, 12, 20, 6, 0]
const SIZES_BY_LEDS: Record<number, number> = { 4: 4, 6: 6, 8: 8, 10: 10, 12: 12, 20: 20, 21: 6 }
const NUMERAL_D6 = 2
/** The length of an identity from firmware that does not send it in chunks. */
const OLD_LENGTH = 22
/** Firmware up to this numbered the faces of two dice differently. */
const LAST_RENUMBERED = 1_704_150_000

/** Each chunk is led by its own size. Later firmware may make one longer. */
function readChunkedIdentity(bytes: Buffer): DieMessage | null {
  const chunks: Buffer[] = []
  for (let at = 1; chunks.length < 6 && bytes[at]; at += bytes[at] ?? 0) {
    chunks.push(bytes.subarray(at, at + (bytes[at] ?? 0)))
  }
  const [version, die, , , , status] = chunks
  if (!version || !die || !status || version.length < 7 || die.length < 8 || status.length < 2) {
    return null
  }
  const identity = {
    dieType: die.readUInt8(6),
    leds: die.readUInt8(7),
    built: version.readUInt32LE(3),
  }
  return { is: 'identity', identity, battery: Math.min(100, status.readUInt8(1)) }
}

/** Null for whatever is not understood. Never throws. */
export function readMessage(bytes: Buffer): DieMessage | null {
  const [type, first, second] = bytes
  if (first === undefined || second === undefined) return null
  if (type === 3) return { is: 'state', state: STATES[first] ?? 'unknown', index: second }
  if (type === 34) return { is: 'battery', battery: Math.min(100, first) }
  if (type !== 2) return null
  if (bytes.length !== OLD_LENGTH) return readChunkedIdentity(bytes)
  const identity = { dieType: bytes.readUInt8(3), leds: first, built: bytes.readUInt32LE(14) }
  return { is: 'identity', identity, battery: Math.min(100, bytes.readUInt8(20)) }
}

/** Null if the die does not report its size, and 0 for a die that has no numbers. */
export function sidesOf({ dieType, leds }: Identity): number | null {
  return SIZES[dieType] ?? SIZES_BY_LEDS[leds] ?? null
}

/** Null if this die has no such face. */
export function dieShowing(identity: Identity, index: number): ThrownDie | null {
  const sides = sidesOf(identity)
  const isNumeralD6 = identity.dieType === NUMERAL_D6 || (!identity.dieType && identity.leds === 6)
  let face: number | undefined = index + 1
  if (sides === 10) face = index || 10
  else if (sides === 100) face = index * 10
  else if (identity.built <= LAST_RENUMBERED) {
    if (isNumeralD6) face = [1, 5, 4, 3, 2, 6][index]
    if (sides === 4) face = [1, 1, 3, 2, 1, 4][index]
  }
  const isThere = sides === 10 || sides === 100 ? index < 10 : (face ?? Infinity) <= (sides ?? 20)
  return isThere && face !== undefined ? { sides, face } : null
}
