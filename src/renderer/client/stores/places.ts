/** Which of its three places the GM's window shows. It outlasts a reload. */
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useDialogs } from './dialogs'
import { useHost } from './host'

const STORAGE_KEY = 'place'

export type Place = 'play' | 'prepare' | 'world'

interface Stored {
  campaign: string
  place: Place
  scene: string | null
}

export const usePlaces = defineStore('places', () => {
  const host = useHost()
  const current = ref<Place>('play')
  /** The id of the scene that is picked in Prepare. */
  const scene = ref<string | null>(null)

  watch(
    () => host.view?.game?.sitting,
    () => {
      const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Stored | null
      const isHere = stored !== null && stored.campaign === host.view?.game?.id
      current.value = isHere ? stored.place : 'play'
      scene.value = isHere ? stored.scene : null
      if (host.view && !isHere) sessionStorage.removeItem(STORAGE_KEY)
    },
    { immediate: true },
  )
  watch([current, scene], () => {
    const campaign = host.view?.game?.id
    if (!campaign) return
    const stored: Stored = { campaign, place: current.value, scene: scene.value }
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(stored))
  })

  function go(place: Place): void {
    current.value = place
    useDialogs().close()
  }

  return { current, scene, go }
})
