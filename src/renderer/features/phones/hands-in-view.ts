/** In a small window the raised hands are below the fold, and the top bar must speak for them. */
import { ref, shallowRef, watch, type Ref } from 'vue'

const list = shallowRef<HTMLElement | null>(null)
export const areHandsOutOfView = ref(false)

export function watchHands(element: Readonly<Ref<HTMLElement | null>>): void {
  watch(element, (now, _, onCleanup) => {
    if (!now) return
    const observer = new IntersectionObserver(
      (changes) => (areHandsOutOfView.value = !changes.at(-1)?.isIntersecting),
      // An edge that only just shows says nothing.
      { rootMargin: '-32px 0px' },
    )
    observer.observe(now)
    list.value = now
    onCleanup(() => {
      observer.disconnect()
      list.value = null
      areHandsOutOfView.value = false
    })
  })
}

export function scrollToHands(): void {
  list.value?.scrollIntoView({ block: 'nearest' })
}
