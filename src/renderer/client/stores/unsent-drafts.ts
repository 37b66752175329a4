/**
 * Drafts that could not be sent because the host was out of reach. They are kept in the browser's
 * storage, because reaching a restarted host takes a reload.
 */
import { readStored, writeStored } from '../storage'

/** By key. Null is a draft that was cleared. */
type Unsent = Record<string, string | null>

const nameFor = (campaign: string): string => `commonpool-unsent:${campaign}`

export function unsentDrafts(campaign: string): Unsent {
  return readStored(nameFor(campaign)) as Unsent
}

/** Leave out `text` to remove a draft that the host now has. */
export function setUnsent(campaign: string, key: string, text?: string | null): void {
  writeStored(nameFor(campaign), { ...unsentDrafts(campaign), [key]: text })
}
