<!-- A map that the table has. A tap enlarges it. -->
<script setup lang="ts">
import { Maximize2 } from '@lucide/vue'
import type { ListedMap } from '../../../../shared/world/maps'
import PictureView from '../../../features/world/content/PictureView.vue'
import { enlarge } from '../shell/navigation'

defineProps<{ map: ListedMap }>()
</script>

<template>
  <button type="button" class="map" @click="enlarge(map.picture)">
    <span class="glimpse" aria-hidden="true"><PictureView :id="map.picture" size="thumb" /></span>
    <span class="grow">
      <span v-if="map.name" class="over">Map</span>
      <b class="written" dir="auto">{{ map.name || 'Map' }}</b>
    </span>
    <Maximize2 class="soft" :size="18" aria-hidden="true" />
  </button>
</template>

<style scoped>
.map {
  display: flex;
  align-items: center;
  gap: 14px;
  width: 100%;
  padding-inline-end: 14px;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--raised);
}

.glimpse {
  position: relative;
  flex: none;
  align-self: stretch;
  width: 96px;
  min-height: 64px;
  overflow: hidden;
}

.glimpse > * {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.glimpse > span {
  opacity: 0;
}

.grow {
  display: grid;
  padding-block: 6px;
}

b {
  font-weight: 550;
}
</style>
