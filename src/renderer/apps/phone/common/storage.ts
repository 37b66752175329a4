import { reactive, watch } from 'vue'
import { readStored, writeStored } from '../../../client/storage'

/** Reactive state that outlasts a reload. */
export function persisted<T extends object>(key: string, initial: T): T {
  const value = reactive({ ...initial, ...readStored(key) }) as T
  watch(value, () => writeStored(key, value), { flush: 'sync' })
  // Each scan of the QR code opens another tab. A background tab must not write back stale state.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) Object.assign(value, readStored(key))
  })
  return value
}

/** A page at a LAN address is not a secure context, and has no `crypto.randomUUID`. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('')
}
