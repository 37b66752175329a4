/** A token bucket: so many at once, and so many a second after that. */
export class RateLimit {
  private left: number
  private at = performance.now()

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst
  }

  /** Milliseconds until one more is allowed. */
  get wait(): number {
    const now = performance.now()
    this.left = Math.min(this.burst, this.left + ((now - this.at) * this.perSecond) / 1000)
    this.at = now
    return Math.max(0, ((1 - this.left) * 1000) / this.perSecond)
  }

  spend(amount = 1): void {
    this.left -= amount
  }

  holdFor(ms: number): void {
    this.left = (-ms * this.perSecond) / 1000
  }
}

const KEYS_KEPT = 1000

/** One for each address, or each device. Only the latest are kept. */
export class RateLimits {
  private readonly kept = new Map<string, RateLimit>()

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  of(key: string): RateLimit {
    const limit = this.kept.get(key) ?? new RateLimit(this.burst, this.perSecond)
    this.kept.delete(key)
    this.kept.set(key, limit)
    const [oldest = ''] = this.kept.keys()
    if (this.kept.size > KEYS_KEPT) this.kept.delete(oldest)
    return limit
  }
}
