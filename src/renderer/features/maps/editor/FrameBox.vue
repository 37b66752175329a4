<!-- The frame round the part that is to be shown. A drag beside it draws a new one. -->
<script setup lang="ts">
import type { Frame, Point } from '../../../../shared/world/maps'
import { drag, placeOf } from './drag'
import { movedBy, clampFrame } from './frames'
import { between, frameOnScreen, styleOf, type Rect } from '../geometry'

const CORNERS = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
]

const props = defineProps<{ picture: Rect }>()
const frame = defineModel<Frame>({ required: true })
/** Until the GM has drawn a frame, dragging inside the default one draws a new frame too. */
let isUserDrawn = false

async function draw(press: PointerEvent, from: Point): Promise<void> {
  const isDrawn = await drag(press, (event) => {
    frame.value = clampFrame(between(from, placeOf(event, props.picture)))
  })
  isUserDrawn ||= isDrawn
}

function resize(press: PointerEvent, corner: Point): Promise<void> {
  const { x, y, width, height } = frame.value
  return draw(press, { x: x + (1 - corner.x) * width, y: y + (1 - corner.y) * height })
}

function move(press: PointerEvent): Promise<unknown> {
  const start = frame.value
  const from = placeOf(press, props.picture)
  if (!isUserDrawn) return draw(press, from)
  return drag(press, (event) => {
    const to = placeOf(event, props.picture)
    frame.value = movedBy(start, { x: to.x - from.x, y: to.y - from.y })
  })
}
</script>

<template>
  <div class="framing" data-drags @pointerdown="draw($event, placeOf($event, picture))">
    <div
      class="frame"
      role="img"
      aria-label="The frame"
      :style="styleOf(frameOnScreen(frame, picture))"
      @pointerdown.stop="move"
    >
      <span
        v-for="(corner, at) in CORNERS"
        :key="at"
        class="corner"
        :style="{
          left: `${100 * corner.x}%`,
          top: `${100 * corner.y}%`,
          cursor: corner.x === corner.y ? 'nwse-resize' : 'nesw-resize',
        }"
        @pointerdown.stop="resize($event, corner)"
      />
    </div>
  </div>
</template>

<style scoped>
.framing {
  position: absolute;
  z-index: 3;
  inset: 0;
  cursor: crosshair;
}

.frame {
  position: absolute;
  outline: 2px solid #f3c65f;
  box-shadow: 0 0 0 2400vmax #0a0d16b3;
}

.corner {
  position: absolute;
  width: 1rem;
  height: 1rem;
  border: 2px solid #1c1505;
  border-radius: 0.2rem;
  background: #f3c65f;
  translate: -50% -50%;
}
</style>
