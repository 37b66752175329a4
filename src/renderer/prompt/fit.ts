/** The GM must not have to scroll to a prompt's keys, however long its names or short the window. */
import { onMounted, onUnmounted } from 'vue'

/** Below this the small print is too small, and the pane scrolls instead. */
const LEAST_ZOOM = 0.8
const ZOOM_STEP = 0.04

/** First the gaps close up, and then the whole prompt shrinks. */
function fit(pane: HTMLElement): void {
  const overflows = (): boolean => pane.scrollHeight > pane.clientHeight
  pane.removeAttribute('data-crowded')
  pane.style.removeProperty('--zoom')
  pane.toggleAttribute('data-crowded', overflows())
  for (let zoom = 1 - ZOOM_STEP; zoom > LEAST_ZOOM - 1e-9 && overflows(); zoom -= ZOOM_STEP) {
    pane.style.setProperty('--zoom', zoom.toFixed(2))
  }
}

export function useFit(pane: () => HTMLElement | null): void {
  let frame = 0
  // Just before the paint, when the browser would lay the page out anyway.
  const refit = (): void => {
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(() => {
      const element = pane()
      if (element) fit(element)
    })
  }
  const changes = new MutationObserver(refit)
  const listening = new AbortController()

  onMounted(() => {
    const element = pane()
    if (!element) return
    const { signal } = listening
    changes.observe(element, { childList: true, characterData: true, subtree: true })
    element.addEventListener('input', refit, { signal })
    addEventListener('resize', refit, { signal })
    document.fonts.addEventListener('loadingdone', refit, { signal })
    refit()
  })
  onUnmounted(() => {
    changes.disconnect()
    listening.abort()
  })
}
