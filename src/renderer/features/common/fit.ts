/** Nobody must have to scroll to a prompt's keys, or can at a TV, however long its words. */
import { onMounted, onUnmounted, type Ref } from 'vue'

/** Below this the small print is too small on a laptop, and the pane scrolls instead. */
const LEAST_ZOOM = 0.8
const CLOSE_ENOUGH = 0.03

/** First the gaps close up, and then all of it shrinks. */
function fit(pane: HTMLElement, least: number): void {
  const overflows = (): boolean => pane.scrollHeight > pane.clientHeight
  pane.removeAttribute('data-crowded')
  pane.style.removeProperty('--zoom')
  if (!pane.toggleAttribute('data-crowded', overflows()) || !overflows()) return
  let fits = least
  let tooLarge = 1
  while (tooLarge - fits > CLOSE_ENOUGH) {
    const zoom = (fits + tooLarge) / 2
    pane.style.setProperty('--zoom', String(zoom))
    if (overflows()) tooLarge = zoom
    else fits = zoom
  }
  pane.style.setProperty('--zoom', String(fits))
}

export function useFit(pane: Readonly<Ref<HTMLElement | null>>, least = LEAST_ZOOM): void {
  let frame = 0
  // Just before the paint, when the browser would lay the page out anyway.
  const refit = (): void => {
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(() => {
      if (pane.value) fit(pane.value, least)
    })
  }
  const changes = new MutationObserver(refit)
  const sizes = new ResizeObserver(refit)
  const listening = new AbortController()

  onMounted(() => {
    const element = pane.value
    if (!element) return
    const { signal } = listening
    changes.observe(element, { childList: true, characterData: true, subtree: true })
    sizes.observe(element, { box: 'border-box' })
    element.addEventListener('input', refit, { signal })
    addEventListener('resize', refit, { signal })
    document.fonts.addEventListener('loadingdone', refit, { signal })
    refit()
  })
  onUnmounted(() => {
    changes.disconnect()
    sizes.disconnect()
    listening.abort()
  })
}
