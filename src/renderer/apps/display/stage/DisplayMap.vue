<!-- The map that the GM is showing. It fills the box that its parent gives it. -->
<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { ShownMap } from '../../../../shared/world/maps'
import { PICTURE_SIZES } from '../../../../shared/world/pictures'
import { clamped, fitted, naturalSize, styleOf, type Size } from '../../../features/maps/geometry'
import MapMarks from '../../../features/maps/MapMarks.vue'
import { useSize } from '../../../features/maps/zoom/use-size'
import PictureView from '../../../features/world/content/PictureView.vue'

const props = defineProps<{ map: ShownMap }>()
const box = useSize(useTemplateRef<HTMLElement>('place'))
const pixels = Math.max(innerWidth, innerHeight) * devicePixelRatio
const size = pixels > PICTURE_SIZES.screen ? 'large' : 'screen'
const natural = shallowRef<Size | null>(null)
const picture = computed(() => natural.value && box.value && fitted(natural.value, box.value))
/** Labels are large enough to read across a room, and smaller when there are many pins. */
const fontSize = computed(() => {
  const side = Math.sqrt((picture.value?.width ?? 0) * (picture.value?.height ?? 0))
  return Math.max(13, side / clamped(30 + props.map.pins.length, 42, 80))
})

watch(
  () => props.map.picture,
  () => (natural.value = null),
)
</script>

<template>
  <div
    ref="place"
    class="display-map"
    role="group"
    :aria-label="map.name ? `A map of ${map.name}` : 'A map'"
    @load.capture="natural = naturalSize($event)"
  >
    <PictureView
      :id="map.picture"
      :size="size"
      :name="map.name"
      class="picture"
      :style="picture ? styleOf(picture) : { opacity: 0 }"
    />
    <MapMarks
      v-if="picture && box"
      :pins="map.pins"
      :party="map.party"
      :picture="picture"
      :box="box"
      :font-size="fontSize"
    />
  </div>
</template>

<style scoped>
.display-map {
  position: relative;
  width: 100%;
  height: 100%;
  min-height: 0;
  contain: strict;
}

.picture {
  position: absolute;
  max-width: none;
  border-radius: 0.5rem;
}

.display-map :deep(.party) {
  transition:
    left 0.5s,
    top 0.5s;
}
</style>
