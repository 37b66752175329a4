import { computed, type ComputedRef } from 'vue'
import { useWorld } from '../../client/stores/world'
import { filingsFor, type Filing } from './filing'

/** Where a text may go: onto any element, onto one that the table knows, or only under a name. */
export type Reach = 'any' | 'public' | 'name'

export function useFiling(
  form: { text: string; filed: string },
  reach: Reach | undefined,
): { filings: ComputedRef<Filing[]>; filing: ComputedRef<Filing | undefined> } {
  const world = useWorld()
  const filings = computed(() =>
    reach
      ? filingsFor(form.text, {
          finder: world.filer,
          fits: ({ secret }) => reach === 'any' || (reach === 'public' && !secret),
          whole: reach === 'name',
        })
      : [],
  )
  const filing = computed(
    () => filings.value.find(({ key }) => key === form.filed) ?? filings.value[0],
  )
  return { filings, filing }
}
