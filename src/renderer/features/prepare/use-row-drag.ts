/** Dragging a row of a list to another place. The browser's own dragging cannot start on a button. */
import { shallowRef, type ShallowRef } from 'vue'

/** The pointer can move this far, and still count as a click. */
const DRAG_THRESHOLD_PX = 5

interface Drag {
  from: number
  to: number
  /** How far the row has been pulled, in pixels. */
  by: number
}

export function useRowDrag(
  list: () => HTMLElement | null,
  drop: (from: number, to: number) => unknown,
): { drag: ShallowRef<Drag | null>; grab: (event: PointerEvent, from: number) => void } {
  const drag = shallowRef<Drag | null>(null)

  function grab(press: PointerEvent, from: number): void {
    if (press.button !== 0) return
    const rows = [...(list()?.children ?? [])].map((row) => row.getBoundingClientRect())
    const listeners = new AbortController()
    const { signal } = listeners

    function follow({ clientY }: PointerEvent): void {
      const by = clientY - press.clientY
      if (!drag.value && Math.abs(by) < DRAG_THRESHOLD_PX) return
      const under = rows.findLastIndex(({ top }) => top <= clientY)
      drag.value = { from, to: Math.max(0, under), by }
    }

    function release({ type }: PointerEvent): void {
      if (drag.value && type === 'pointerup') drop(from, drag.value.to)
      drag.value = null
      listeners.abort()
    }

    addEventListener('pointermove', follow, { signal })
    addEventListener('pointerup', release, { signal })
    addEventListener('pointercancel', release, { signal })
  }

  return { drag, grab }
}
