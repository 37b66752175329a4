/** The notes on the GM's pad, newest first. */
import { computed, type ComputedRef } from 'vue'
import type { Pad } from '../../../../shared/world'
import { useFetched } from '../../../client/stores/fetched'
import { stableComputed } from '../../../client/reuse-unchanged'

export function usePad(limit: () => number): { pad: ComputedRef<Pad>; count: ComputedRef<number> } {
  const fetched = useFetched('pad', () => ({ limit: limit() }))
  const pad = stableComputed((): Pad => fetched.value ?? { notes: [], more: 0 })
  return { pad, count: computed(() => pad.value.notes.length + pad.value.more) }
}
