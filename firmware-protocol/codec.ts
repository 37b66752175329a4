/** Messages to frames and back. README.md in this folder is the specification. */
import crc16ccitt from 'crc/calculators/crc16ccitt'

export const VERSION = 1
export const BAUD = 115_200
/** Bytes, the line end included. */
export const MAX_FRAME = 128
export const MAX_DICE = 20
export const MAX_SEQ = 65_535
/** Tenths of a second. It stands for "this long ago, or longer". */
export const MAX_AGE = 99
/** The link id of a tray that no host has linked since it booted. */
export const NO_LINK = '0000'
export const RESEND_MS = 250
export const PING_MS = 1000
export const SILENCE_MS = 3000
/** Longer, because opening the port resets an Uno. */
export const FIRST_SILENCE_MS = 5000

export interface Die {
  sides: 6 | 8
  /** Null for a cocked or unreadable die. */
  face: number | null
}

export type Message =
  | { type: 'PING' }
  | { type: 'LINK'; link: string }
  | { type: 'ACK'; link: string; seq: number }
  | { type: 'WANT'; d8: number; d6: number }
  | { type: 'HELLO'; link: string; name: string }
  | { type: 'ROLL'; link: string; seq: number; age: number; dice: Die[] }
  | { type: 'MOVING' }

/** Why a line that has a `$` is no frame. */
export type Flaw = 'shape' | 'length' | 'ascii' | 'crc'

export type Decoded =
  | Message
  /** A ROLL that must be acknowledged, though none of it can be used. */
  | { type: 'faulty-roll'; link: string; seq: number; fault: string }
  | { type: 'other-version'; version: number }
  /** A sound frame of an unknown type, or with fields that do not fit its type. */
  | { type: 'unknown'; body: string }
  | { type: 'broken'; flaw: Flaw }
  | { type: 'noise' }

export function hex4(value: number): string {
  return value.toString(16).toUpperCase().padStart(4, '0')
}

export function checksum(body: string): string {
  return hex4(crc16ccitt(new TextEncoder().encode(body)))
}

export function nextSeq(seq: number): number {
  return (seq % MAX_SEQ) + 1
}

export function frame(body: string): string {
  return `$${body}*${checksum(body)}\n`
}

export function encode(message: Message): string {
  return frame([message.type, ...fieldsOf(message)].join(' '))
}

export function diceText(dice: readonly Die[]): string {
  return dice.map(({ sides, face }) => `d${sides}:${face ?? '?'}`).join(' ')
}

function fieldsOf(message: Message): (string | number)[] {
  switch (message.type) {
    case 'PING':
    case 'MOVING':
      return []
    case 'LINK':
      return [message.link]
    case 'ACK':
      return [message.link, message.seq]
    case 'WANT':
      return [message.d8, message.d6]
    case 'HELLO':
      return [VERSION, message.link, message.name]
    case 'ROLL':
      return [message.link, message.seq, message.age, diceText(message.dice)]
  }
}

/** Reads one line, given without its line end. Never throws. */
export function decode(line: string): Decoded {
  const start = line.lastIndexOf('$')
  if (start < 0) return { type: 'noise' }
  const text = line.slice(start)
  if (text.length + 1 > MAX_FRAME) return { type: 'broken', flaw: 'length' }
  const [, body, digits] = /^\$([^*]*)\*([0-9a-f]{4})$/i.exec(text) ?? []
  if (body === undefined || digits === undefined) return { type: 'broken', flaw: 'shape' }
  if (/[^ -~]/.test(body)) return { type: 'broken', flaw: 'ascii' }
  if (digits.toUpperCase() !== checksum(body)) return { type: 'broken', flaw: 'crc' }
  return readBody(body) ?? { type: 'unknown', body }
}

function readBody(body: string): Decoded | null {
  const [type, ...fields] = body.split(' ')
  const [first, second] = fields
  switch (type) {
    case 'PING':
    case 'MOVING':
      return fields.length === 0 ? { type } : null
    case 'LINK': {
      const link = readLink(first)
      return link && fields.length === 1 ? { type, link } : null
    }
    case 'ACK': {
      const link = readLink(first)
      const seq = readSeq(second)
      return link && seq && fields.length === 2 ? { type, link, seq } : null
    }
    case 'WANT': {
      const d8 = readNumber(first)
      const d6 = readNumber(second)
      return d8 !== null && d6 !== null && fields.length === 2 ? { type, d8, d6 } : null
    }
    case 'HELLO': {
      const version = readNumber(first)
      if (version === null) return null
      if (version !== VERSION) return { type: 'other-version', version }
      const link = readLink(second)
      return link ? { type, link, name: fields.slice(2).join(' ') } : null
    }
    case 'ROLL': {
      const link = readLink(first)
      const seq = readSeq(second)
      return link && seq ? readRoll(link, seq, fields.slice(2)) : null
    }
    default:
      return null
  }
}

function readRoll(link: string, seq: number, [ageField, ...words]: string[]): Decoded {
  const faulty = (fault: string): Decoded => ({ type: 'faulty-roll', link, seq, fault })
  const age = readNumber(ageField)
  if (age === null) return faulty('it has no age')
  if (words.length === 0) return faulty('it has no dice')
  if (words.length > MAX_DICE) return faulty(`it has more than ${MAX_DICE} dice`)
  const dice: Die[] = []
  for (const word of words) {
    if (!/^(d6:[1-6?]|d8:[1-8?])$/.test(word)) return faulty(`"${word}" is no face of a d6 or d8`)
    dice.push({ sides: word[1] === '6' ? 6 : 8, face: readNumber(word[3]) })
  }
  return { type: 'ROLL', link, seq, age, dice }
}

function readLink(field = ''): string | null {
  return /^[0-9a-f]{4}$/i.test(field) ? field.toUpperCase() : null
}

function readNumber(field = ''): number | null {
  return /^\d{1,10}$/.test(field) ? Number(field) : null
}

function readSeq(field?: string): number | null {
  const seq = readNumber(field)
  return seq && seq <= MAX_SEQ ? seq : null
}
