/** Zooming and panning a picture in a box, by wheel, drag and pinch. */
import { select } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom'
import { computed, onMounted, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { WHOLE, type Frame, type Point } from '../../../../shared/world/maps'
import { between, onPicture, onScreen, type Rect, type Size } from '../geometry'

/** A mouse that moves further than this, in pixels, has dragged and not clicked. */
export const CLICK_DISTANCE = 4

export interface Zoom {
  /** Where the picture now lies in the box. */
  picture: ComputedRef<Rect | null>
  /** The part of the picture that is visible. */
  inView: ComputedRef<Frame>
  /** The zoom factor: 1 when the whole picture is visible. */
  scale: ComputedRef<number>
  zoomBy: (factor: number) => void
  /** In pixels of the screen. */
  panBy: (by: Point) => void
  centreOn: (place: Point) => void
  /** Zooms to a part, with a margin round it. */
  zoomTo: (part: Frame) => void
  fit: () => void
}

/**
 * `fitted` is the picture's unzoomed rectangle. Dragging an element with `data-drags` does not pan.
 */
export function useZoom(
  element: Readonly<ShallowRef<HTMLElement | null>>,
  box: ShallowRef<Size | null>,
  fitted: ComputedRef<Rect | null>,
  maxScale: () => number,
): Zoom {
  const transform = shallowRef(zoomIdentity)
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([1, 1])
    .clickDistance(CLICK_DISTANCE)
    .duration(matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 250)
    .filter(
      ({ type, button, target }: MouseEvent) =>
        type === 'wheel' || (!button && !(target as Element).closest('[data-drags]')),
    )
    .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => (transform.value = event.transform))
  const area = (): ReturnType<typeof select<HTMLElement, unknown>> =>
    select(element.value as HTMLElement)

  function zoomed({ x, y, width, height }: Rect): Rect {
    const now = transform.value
    return { x: now.applyX(x), y: now.applyY(y), width: now.k * width, height: now.k * height }
  }

  function centreOn(place: Point): void {
    if (!fitted.value) return
    const { x, y } = onScreen(place, fitted.value)
    behaviour.translateTo(area(), x, y)
  }

  function zoomTo({ x, y, width, height }: Frame): void {
    const all = fitted.value
    const size = box.value
    if (!all || !size) return
    const fills = Math.min(size.width / (width * all.width), size.height / (height * all.height))
    behaviour.scaleTo(area(), 0.85 * fills)
    centreOn({ x: x + width / 2, y: y + height / 2 })
  }

  const picture = computed(() => fitted.value && zoomed(fitted.value))
  const inView = computed(() => {
    const at = picture.value
    const size = box.value
    if (!at || !size) return WHOLE
    return between(onPicture({ x: 0, y: 0 }, at), onPicture({ x: size.width, y: size.height }, at))
  })

  onMounted(() => area().call(behaviour))
  // When the box changes, what was in its middle stays there.
  watch(fitted, (now, before) => {
    if (!now) return
    behaviour.scaleExtent([1, maxScale()]).translateExtent([
      [now.x, now.y],
      [now.x + now.width, now.y + now.height],
    ])
    if (before) centreOn(onPicture(onScreen({ x: 0.5, y: 0.5 }, before), zoomed(before)))
  })

  return {
    picture,
    inView,
    scale: computed(() => transform.value.k),
    zoomBy: (factor) => behaviour.scaleBy(area(), factor),
    panBy: ({ x, y }) =>
      behaviour.translateBy(area(), x / transform.value.k, y / transform.value.k),
    centreOn,
    zoomTo,
    fit: () => behaviour.transform(area(), zoomIdentity),
  }
}
