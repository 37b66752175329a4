<!-- An open picture, with its pins, the party's marker, and the parts that the table has. -->
<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import {
  isInside,
  isSameFrame,
  WHOLE,
  type GmPicture,
  type Point,
} from '../../../../shared/world/maps'
import { useKeys } from '../../../ui/keys/layers'
import { gmOnlyLabel } from '../../../../shared/world/gm-only-label'
import { drag, placeOf } from './drag'
import FrameBox from './FrameBox.vue'
import { frameOnScreen, onScreen, placedAt, styleOf } from '../geometry'
import MapLists from './MapLists.vue'
import MapMarks from '../MapMarks.vue'
import PinPageFinder from './PinPageFinder.vue'
import PictureBar from './PictureBar.vue'
import { PARTY, useTools } from './use-tools'
import type { Zoom } from '../zoom/use-zoom'
import ZoomButtons from '../zoom/ZoomButtons.vue'
import ZoomView from '../zoom/ZoomView.vue'

/** `part` is the id of a shown part to begin at. */
const props = defineProps<{ whole: GmPicture; part?: string }>()
const view = useTemplateRef<{ zoom: Zoom; $el: HTMLElement }>('view')
const zoom = computed(() => view.value?.zoom)
const tools = useTools(
  () => props.whole,
  () => zoom.value,
)
const { tool, marks, picked } = tools
const framed = computed(() => props.whole.parts.filter(({ frame }) => !isSameFrame(frame, WHOLE)))
/** Where a new pin is to go. */
const target = computed(() => {
  const now = tool.value
  return now.is === 'naming' || (now.is === 'aiming' && now.mark === undefined) ? now.at : null
})

function focus(): void {
  view.value?.$el.focus()
}

function aimAt(event: MouseEvent, mark?: string): void {
  const picture = zoom.value?.picture.value
  if (picture) tool.value = { is: 'aiming', at: placeOf(event, picture), mark }
}

function follow(event: MouseEvent): void {
  if (tool.value.is === 'aiming') aimAt(event, tool.value.mark)
}

async function click(event: MouseEvent): Promise<void> {
  if (picked.value !== null) tools.reset()
  if (tool.value.is === 'naming') aimAt(event)
  else follow(event)
  await tools.place()
}

/** The browser also sends a click at the end of a drag. */
let wasDragged = false

/** The attributes of a pin or the marker: a click selects it, and a drag moves it. */
function markButton(mark: string): object {
  async function press(event: PointerEvent): Promise<void> {
    wasDragged = await drag(event, (move) => aimAt(move, mark))
    if (wasDragged) await tools.place()
  }
  function onClick(event: MouseEvent): void {
    event.stopPropagation()
    if (!wasDragged || event.detail === 0) tools.pick(mark)
  }
  const pressed = picked.value === mark
  return {
    type: 'button',
    'data-drags': '',
    'aria-pressed': pressed,
    onPointerdown: press,
    onClick,
  }
}

function pick(pin: Point & { id: string }): void {
  tools.pick(pin.id)
  if (zoom.value && !isInside(pin, zoom.value.inView.value)) zoom.value.centreOn(pin)
}

useKeys(tools.handleArrow)
onMounted(focus)
watch(
  () => Boolean(zoom.value?.picture.value),
  () => {
    const first = props.whole.parts.find(({ picture }) => picture === props.part)
    if (first) zoom.value?.zoomTo(first.frame)
  },
  { flush: 'post' },
)
// If the clicked button kept focus, Enter would press it again.
watch([() => tool.value.is, picked], ([is]) => is !== 'naming' && focus(), { flush: 'post' })
</script>

<template>
  <div class="editor">
    <div class="stage">
      <ZoomView
        :id="whole.picture"
        ref="view"
        v-slot="{ picture, box }"
        :name="whole.page?.name"
        sharper="whole"
        class="view"
        :class="{ aiming: tool.is === 'aiming' }"
        role="group"
        aria-label="The picture. Arrows move it."
        tabindex="0"
        @pointermove="follow"
        @click="click"
      >
        <span
          v-for="{ picture: id, frame, isUp } in framed"
          :key="id"
          class="part"
          :class="{ up: isUp }"
          :style="styleOf(frameOnScreen(frame, picture))"
          ><b v-if="isUp">On the table display</b></span
        >
        <MapMarks
          :pins="marks.pins"
          :party="marks.party"
          :picture="picture"
          :box="box"
          :font-size="14"
          :pin-button="(pin) => ({ ...markButton(pin.id), class: { unshown: !pin.shown } })"
          :party-button="markButton(PARTY)"
        />
        <Crosshair
          v-if="target"
          class="target"
          :size="30"
          :style="placedAt(onScreen(target, picture))"
        />
        <FrameBox
          v-if="tool.is === 'framing'"
          :model-value="tool.frame"
          :picture="picture"
          @update:model-value="tool = { is: 'framing', frame: $event }"
        />
      </ZoomView>
      <PinPageFinder
        v-if="tool.is === 'naming'"
        :whole="whole"
        :class="{ opposite: zoom && tool.at.x < zoom.inView.value.x + zoom.inView.value.width / 2 }"
        @pick="tools.addPin"
      />
      <p v-if="whole.gmOnly && whole.parts.length === 0" class="chip small gm-only">
        {{ gmOnlyLabel(whole.fact ?? {}) }}
      </p>
      <ZoomButtons v-if="zoom" :zoom="zoom" />
    </div>
    <MapLists
      v-if="whole.pins.length + whole.parts.length > 0"
      :whole="whole"
      :picked="picked"
      @pick="pick"
      @toggle="tools.togglePin"
      @look="zoom?.zoomTo($event)"
    />
    <PictureBar :whole="whole" :tools="tools" :is-zoomed="(zoom?.scale.value ?? 1) > 1" />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  flex: 1;
  grid-template: minmax(10rem, 1fr) auto / minmax(0, 1fr) auto;
  row-gap: 0.6rem;
  min-height: 0;
}

.stage {
  position: relative;
}

.view {
  height: 100%;
  border-radius: var(--radius);
  background: #0a0d16;
  outline: none;
}

.view.aiming {
  cursor: crosshair;
}

.aiming :deep(.mark) {
  pointer-events: none;
}

.part {
  position: absolute;
  outline: 1.5px dashed #fff;
  box-shadow: 0 0 0 1.5px #000a;
  pointer-events: none;
}

.part.up {
  outline: 2px solid #f3c65f;
  box-shadow: 0 0 0 3px #000a;
}

.part > b {
  display: block;
  width: fit-content;
  padding: 0 0.4rem;
  border-end-end-radius: 0.3rem;
  background: #f3c65f;
  color: #1c1505;
  font-size: 0.72rem;
  white-space: nowrap;
}

.gm-only {
  position: absolute;
  bottom: 0.5rem;
  left: 0.5rem;
  background: var(--felt);
  color: var(--private);
  font-weight: 600;
  pointer-events: none;
}

.target {
  position: absolute;
  color: #fff;
  filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 2px #000);
  translate: -50% -50%;
  pointer-events: none;
}
</style>
