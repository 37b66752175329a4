/** The page that is open in the World. A new page can be edited before the host has created it. */
import { computed, watch, type ComputedRef } from 'vue'
import type { PageRef } from '../../../../shared/requests/queries'
import type { WikiPage } from '../../../../shared/world'
import { useFetchedResult } from '../../../client/stores/fetched'
import { useWorld } from '../../../client/stores/world'

function blankPage(id: string): WikiPage {
  const names = { is: 'element' as const, id, name: '', aliases: [], secret: true, retired: false }
  const about = { ...names, kind: 'other' as const, excerpt: '', picture: null }
  return { about, element: null, document: null, ties: [] }
}

export function useOpenPage(current: () => PageRef | null): ComputedRef<WikiPage | null> {
  const world = useWorld()
  const fetched = useFetchedResult('page', current, { holds: true })
  const unmade = computed(() => (current()?.id === world.emptyPageId ? world.emptyPageId : null))

  watch(fetched, (now) => {
    if (!now?.ok) return
    if (now.value?.about.id === world.emptyPageId) world.emptyPageId = null
    // The page has been struck or undone.
    else if (!now.value && !unmade.value) world.trail = world.trail.slice(0, -1)
  })

  const blank = computed(() => (unmade.value ? blankPage(unmade.value) : null))
  return computed(() => blank.value ?? (fetched.value?.ok ? fetched.value.value : null))
}
