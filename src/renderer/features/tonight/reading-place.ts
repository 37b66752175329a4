/** Where the GM is in the scene's pages. It outlasts a roll, which takes the page off the screen. */
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { PageRef } from '../../../shared/queries'
import { useFetched } from '../../client/stores/fetched'
import { useTable } from '../../client/stores/table'

export const useReadingPlace = defineStore('readingPlace', () => {
  const { game } = useTable()
  /** The pages that the GM has followed links to, the one being read last. */
  const trail = shallowRef<PageRef[]>([])
  /** By page: the place in its text that the GM has read to. */
  const offsets = new Map<string, number>()
  const fetched = useFetched('page', () => {
    const id = game.tonight?.page
    return id ? (trail.value.at(-1) ?? { is: 'element', id }) : null
  })
  const page = computed(() => (fetched.value?.ok ? fetched.value.value : null))

  watch(
    () => game.tonight?.page,
    () => {
      trail.value = []
      offsets.clear()
    },
  )

  function open({ is, id }: PageRef): void {
    trail.value = is === 'element' && id === game.tonight.page ? [] : [...trail.value, { is, id }]
  }

  return { trail, offsets: () => offsets, page, open }
})
