/** Each page picks its way to the host as it starts: the GM's window one, and a phone another. */
import type { Bridge } from '../../../shared/bridge'

let current: Bridge | undefined

export function provideBridge(bridge: Bridge): void {
  current = bridge
}

export function currentBridge(): Bridge {
  if (!current) throw new Error('This page has no bridge yet.')
  return current
}
