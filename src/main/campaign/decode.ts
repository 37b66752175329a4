/** Reading one line of a campaign file. Opening does this for every line, so it makes few strings. */
import { crc32 } from 'node:zlib'

export type Fields = Record<string, unknown>

const SEAL = Buffer.from(',"crc":"00000000"}')
const SUM_AT = SEAL.indexOf('0')
const HEX = Buffer.from('0123456789abcdef')

/** How `encodeStep` begins nearly every line. As JSON, it would take a third of the time. */
const USUAL_OPENING =
  /\{"v":\d,"n":[1-9]\d*,"time":"[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z","by":"(?:gm|window|tray|script)","parent":(?:0|[1-9]\d*),"events":/y
const SENDERS: Record<string, string> = { g: 'gm', w: 'window', t: 'tray', s: 'script' }

function isSealed(bytes: Buffer, start: number, sum: number): boolean {
  for (let at = 0; at < SEAL.length; at++) {
    const digit = at - SUM_AT
    const wanted = digit >= 0 && digit < 8 ? HEX[(sum >>> (28 - 4 * digit)) & 0xf] : SEAL[at]
    if (bytes[start + at] !== wanted) return false
  }
  return true
}

/** Goes from one number in a usual opening to the next. */
class Numbers {
  constructor(
    private readonly bytes: Buffer,
    public at: number,
  ) {}

  next(): number {
    while (this.digit() < 0) this.at++
    let number = 0
    for (let digit = this.digit(); digit >= 0; this.at++, digit = this.digit()) {
      number = number * 10 + digit
    }
    return number
  }

  private digit(): number {
    const digit = (this.bytes[this.at] ?? 0x30) - 0x30
    return digit <= 9 ? digit : -1
  }
}

/** Null if the line is laid out in any other way. `body` is the line up to its checksum. */
function usualFields(bytes: Buffer, start: number, body: string): Fields | null {
  USUAL_OPENING.lastIndex = 0
  if (!USUAL_OPENING.test(body)) return null
  const numbers = new Numbers(bytes, start)
  const v = numbers.next()
  const n = numbers.next()
  const day = Date.UTC(numbers.next(), numbers.next() - 1, numbers.next())
  const seconds = numbers.next() * 3600 + numbers.next() * 60 + numbers.next()
  const time = day + seconds * 1000 + numbers.next()
  const by = SENDERS[body.charAt(numbers.at - start + 'Z","by":"'.length)]
  try {
    const events: unknown = JSON.parse(body.slice(USUAL_OPENING.lastIndex))
    return { v, n, time, by, parent: numbers.next(), events }
  } catch {
    return null
  }
}

/**
 * The fields of the line between these offsets, or null unless its checksum holds. Its `time` is
 * given in milliseconds since 1970, and is NaN if it is no time.
 */
export function decodeLine(bytes: Buffer, start: number, end: number): Fields | null {
  const sealAt = end - SEAL.length
  if (sealAt <= start) return null
  const sum = crc32(new Uint8Array(bytes.buffer, bytes.byteOffset + start, sealAt - start))
  if (!isSealed(bytes, sealAt, sum)) return null
  const body = bytes.toString('utf8', start, sealAt)
  const usual = usualFields(bytes, start, body)
  if (usual) return usual
  try {
    const fields = JSON.parse(`${body}}`) as Fields
    return { ...fields, time: typeof fields.time === 'string' ? Date.parse(fields.time) : NaN }
  } catch {
    return null
  }
}
