/** Which of its three places the GM's window shows. It outlasts a reload. */
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { keepAcrossReload } from './across-reload'
import { useDialogs } from './dialogs'

export type Place = 'play' | 'prepare' | 'world'

export const usePlaces = defineStore('places', () => {
  const current = ref<Place>('play')
  /** The id of the scene that is picked in Prepare. */
  const scene = ref<string | null>(null)

  keepAcrossReload(
    'place',
    () => ({ place: current.value, scene: scene.value }),
    (kept) => {
      current.value = kept?.place ?? 'play'
      scene.value = kept?.scene ?? null
    },
  )

  function go(place: Place): void {
    current.value = place
    useDialogs().close()
  }

  return { current, scene, go }
})
