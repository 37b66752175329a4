/** What a tray must do, under the names that firmware-protocol/README.md uses. */
export const CLAUSES = {
  frames: 'Sends well-formed ASCII frames of at most 128 bytes',
  crc: 'Sends the right CRC, in upper case',
  hello: 'Answers every PING with a HELLO',
  version: 'Speaks version 1',
  link: 'Takes the id from a LINK, and echoes it from then on',
  'bad-crc': 'Ignores a frame whose CRC is wrong',
  'line-ends': 'Takes CRLF, CR, and a CRC in lower case',
  resync: 'Starts a new frame at every $',
  unknown: 'Ignores frame types that it does not know',
  roll: 'Sends a throw on the current link, with 1 to 20 possible dice',
  resend: 'Repeats the same ROLL every 250 ms until it is acknowledged',
  age: 'Counts the age in tenths of a second, up to 99',
  'ack-match': 'Ignores an ACK for another link or number',
  'same-link': 'Keeps its throws when a LINK repeats the id',
  ack: 'Stops repeating a ROLL once it is acknowledged',
  queue: 'Holds later throws back until the first is acknowledged',
  seq: 'Numbers throws 1, 2, 3… on each link',
  relink: 'Drops its throws when the link changes',
} as const

export type Clause = keyof typeof CLAUSES

export interface Finding {
  clause: Clause
  verdict: 'ok' | 'broken' | 'untested'
  /** What the device did, if it broke the clause. */
  detail: string | null
}

/** A clause that is broken once stays broken. */
export class Findings {
  private readonly judged = new Map<Clause, string | null>()

  judge(clause: Clause, kept: boolean, otherwise: string): boolean {
    if (!this.broken(clause)) this.judged.set(clause, kept ? null : otherwise)
    return kept
  }

  broken(clause: Clause): boolean {
    return Boolean(this.judged.get(clause))
  }

  all(): Finding[] {
    return (Object.keys(CLAUSES) as Clause[]).map((clause) => {
      const detail = this.judged.get(clause)
      if (detail === undefined) return { clause, verdict: 'untested', detail: null }
      return { clause, verdict: detail === null ? 'ok' : 'broken', detail }
    })
  }
}
