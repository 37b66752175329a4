import type { Point } from '../../../../shared/world/maps'
import { onPicture, type Rect } from '../geometry'
import { CLICK_DISTANCE } from '../zoom/use-zoom'

/** The place on the picture that a pointer is over. The event's target is within a `ZoomView`. */
export function placeOf({ target, clientX, clientY }: MouseEvent, picture: Rect): Point {
  const box = (target as Element).closest('.zoom-view')?.getBoundingClientRect()
  return onPicture({ x: clientX - (box?.x ?? 0), y: clientY - (box?.y ?? 0) }, picture)
}

/**
 * Calls `move` while the pointer is dragged. Resolves on release, with whether it was dragged at
 * all.
 */
export function drag(press: PointerEvent, move: (event: PointerEvent) => void): Promise<boolean> {
  if (press.button !== 0) return Promise.resolve(false)
  const handle = press.currentTarget as HTMLElement
  const listeners = new AbortController()
  let isDragged = false
  const follow = (event: PointerEvent): void => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY)
    isDragged ||= distance > CLICK_DISTANCE
    if (isDragged) move(event)
  }
  handle.setPointerCapture(press.pointerId)
  handle.addEventListener('pointermove', follow, { signal: listeners.signal })
  return new Promise((resolve) => {
    const end = (): void => {
      listeners.abort()
      resolve(isDragged)
    }
    handle.addEventListener('lostpointercapture', end, { signal: listeners.signal })
  })
}
