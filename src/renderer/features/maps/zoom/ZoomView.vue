<!-- A picture that fills its box, and can be zoomed. Whatever is in the slot lies over it. -->
<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { PICTURE_SIZES } from '../../../../shared/world/pictures'
import type { PictureRequest } from '../../../../shared/requests/queries'
import PictureView from '../../world/content/PictureView.vue'
import { fitted, naturalSize, styleOf, type Rect, type Size } from '../geometry'
import { useSize } from './use-size'
import { useZoom } from './use-zoom'

/** `sharper` is the larger size to fetch once the zoom needs more pixels. */
const props = defineProps<{ id: string; name?: string; sharper: PictureRequest['size'] }>()
defineSlots<{ default?: (at: { picture: Rect; box: Size }) => unknown }>()

const place = useTemplateRef<HTMLElement>('place')
const box = useSize(place)
const natural = shallowRef<Size | null>(null)
const wantsSharper = ref(false)
const hasSharper = ref(false)
const unzoomed = computed(() => natural.value && box.value && fitted(natural.value, box.value))
const hasMorePixels = computed(
  () => Math.max(natural.value?.width ?? 0, natural.value?.height ?? 0) >= PICTURE_SIZES.screen,
)
const zoom = useZoom(place, box, unzoomed, () => (hasMorePixels.value ? 24 : 8))
const { picture } = zoom

watchEffect(() => {
  const needed = (picture.value?.width ?? 0) * devicePixelRatio
  if (hasMorePixels.value && needed > (natural.value?.width ?? 0)) wantsSharper.value = true
})

async function sharpen({ target }: Event): Promise<void> {
  const decoded = (target as HTMLImageElement).decode()
  // A picture that is too large to decode in advance is decoded when it is drawn.
  await decoded.catch(() => undefined)
  hasSharper.value = true
}

defineExpose({ zoom })
</script>

<template>
  <div ref="place" class="zoom-view" :class="{ zoomed: zoom.scale.value > 1 }">
    <div
      class="layer"
      :class="{ waiting: !picture }"
      :style="picture ? styleOf(picture) : undefined"
      @load.capture="natural = naturalSize($event)"
    >
      <PictureView :id="props.id" size="screen" :name="name" draggable="false" />
    </div>
    <div
      v-if="wantsSharper && picture"
      class="layer"
      :class="{ coming: !hasSharper }"
      :style="styleOf(picture)"
      aria-hidden="true"
      @load.capture="sharpen"
    >
      <PictureView :id="props.id" :size="sharper" draggable="false" />
    </div>
    <slot v-if="picture && box" :picture="picture" :box="box" />
  </div>
</template>

<style scoped>
.zoom-view {
  position: relative;
  contain: strict;
  touch-action: none;
  user-select: none;
}

.zoomed {
  cursor: grab;
}

.layer {
  position: absolute;
  display: grid;
  place-items: center;
}

.waiting {
  inset: 0;
}

.layer > img {
  position: absolute;
  width: 100%;
  max-width: none;
  height: 100%;
  object-fit: contain;
}

.coming {
  visibility: hidden;
}
</style>
