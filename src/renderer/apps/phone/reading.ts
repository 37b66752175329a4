import { shallowRef, watch, type ShallowRef } from 'vue'
import type { LogPage, Recap } from '../../../shared/log'
import type { ListQuery, LogQuery, PageRef } from '../../../shared/queries'
import type { Listing, PhonePage } from '../../../shared/world'
import { link, request } from './link'

interface Readings {
  log: [LogQuery, LogPage]
  pages: [ListQuery, Pick<Listing, 'listed' | 'more'>]
  page: [PageRef & { skip: number }, PhonePage | null]
  recap: [{ session?: number }, Recap | null]
}

/** A page of the story or the World. The last one stays while the phone is out of touch. */
export function useReading<Name extends keyof Readings>(
  name: Name,
  question: () => Readings[Name][0],
): ShallowRef<Readings[Name][1] | undefined> {
  const reading = shallowRef<Readings[Name][1]>()
  watch(
    () => JSON.stringify([question(), link.touch, link.view?.game?.storyRevision]),
    async (_, __, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      const reply = await request(name, question())
      if (reply.ok && !isStale) reading.value = reply.value as Readings[Name][1]
    },
    { immediate: true },
  )
  return reading
}
