/** A new volume or a clean copy starts from a snapshot of another campaign. */
import { impossible, unchanged, type EffectTable } from './rule'
import { EMPTY_STATE } from './state'
import type { SnapshotEvents } from './types'

export const snapshotEffects: EffectTable<keyof SnapshotEvents> = {
  volumeOpened: (before, { state }) =>
    before === EMPTY_STATE ? state : impossible('a volume opens in mid-campaign'),
  pageCarried: unchanged,
  entryCarried: unchanged,
}

/** Nobody took such a step here, so undo stops at it. */
export function isCarried(event?: { type: string }): boolean {
  return event?.type === 'pageCarried' || event?.type === 'entryCarried'
}
