/**
 * Drafts that the host has not taken, because it was out of reach. The browser keeps them, as a
 * restarted host is reached only by loading the page again.
 */

/** By key. Null is a draft that was cleared. */
type Unsent = Record<string, string | null>

const nameFor = (campaign: string): string => `commonpool-unsent:${campaign}`

export function unsentDrafts(campaign: string): Unsent {
  try {
    return JSON.parse(localStorage.getItem(nameFor(campaign)) ?? '{}') as Unsent
  } catch {
    return {}
  }
}

/** With no `text`, the host has that draft now. */
export function setUnsent(campaign: string, key: string, text?: string | null): void {
  const unsent = JSON.stringify({ ...unsentDrafts(campaign), [key]: text })
  try {
    if (unsent === '{}') localStorage.removeItem(nameFor(campaign))
    else localStorage.setItem(nameFor(campaign), unsent)
  } catch {
    // Storage is blocked, or full.
  }
}
