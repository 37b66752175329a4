/** The item after `now`, or before it if `by` is -1. The list goes round at both ends. */
export function nextIn<T>(list: readonly T[], now: unknown, by = 1): T | undefined {
  return list.at((list.indexOf(now as T) + by) % list.length)
}
