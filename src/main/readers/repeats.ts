/** Tells a resting die that is printed again and again from one that is thrown again. */

const REPEAT_MS = 1500
/** Nobody throws the same faces this many times running, at an even pace and this fast. */
const PLAINLY = 4
/** Lines that come closer than this were printed together, and show no pace. */
const LEAST_GAP_MS = 20

/** What is known of a reader's habit. It outlives a connection, as the resting die does. */
export interface Resting {
  /** The GM has said that it repeats, or it plainly does. */
  repeats: boolean
  line: string | null
}

export class Repeats {
  /** When the resting line was last seen on this connection, the latest few times. */
  private seen: number[] = []

  constructor(private readonly resting: Resting) {}

  /** `line` is null for movement or an empty tray, after which the same faces are a new throw. */
  hear(line: string | null, now: number): 'new' | 'repeated' | 'noticed' {
    const { resting } = this
    const same = line !== null && line === resting.line
    const inTime = now - (this.seen.at(-1) ?? now) <= REPEAT_MS
    resting.line = line
    this.seen = same && inTime ? [...this.seen.slice(1 - PLAINLY), now] : [now]
    if (!same || !inTime) return 'new'
    if (resting.repeats) return 'repeated'
    const gaps = this.seen.slice(1).map((time, at) => time - (this.seen[at] ?? 0))
    const least = Math.min(...gaps)
    resting.repeats =
      this.seen.length === PLAINLY && least >= LEAST_GAP_MS && Math.max(...gaps) <= 1.5 * least + 10
    return resting.repeats ? 'noticed' : 'new'
  }
}
