import { TokenBucket } from 'limiter'

/** So many at once, and so many a second after that. A cost is known only afterwards, so it can owe. */
export class RateLimit extends TokenBucket {
  constructor(burst: number, perSecond: number) {
    super({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' })
    this.content = burst
  }

  /** Milliseconds until one more is allowed. */
  get wait(): number {
    return this.getWaitTime(1)
  }

  spend(amount = 1): void {
    this.content -= amount
  }

  holdFor(ms: number): void {
    this.content = (-ms * this.tokensPerInterval) / 1000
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
