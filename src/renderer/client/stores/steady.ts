import { computed, type ComputedRef } from 'vue'

/** Keeps its last value for as long as the new one says the same, so that nothing is redrawn. */
export function steady<T>(read: () => T): ComputedRef<T> {
  let said: string | undefined
  return computed((last?: T) => {
    const [next, before] = [read(), said]
    said = JSON.stringify(next)
    return last !== undefined && said === before ? last : next
  })
}
