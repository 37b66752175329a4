<!-- The ties between elements: a line wherever a fact of one names another. -->
<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { PageRef } from '../../shared/world'
import { useFetched } from '../stores/fetched'
import { useWorld } from '../stores/world'
import { layOut } from './map-layout'
import { iconOf, keyOf, titleOf } from './wording'

const props = defineProps<{ around: PageRef | null }>()
const world = useWorld()
const fetched = useFetched('map', () => ({ around: props.around ?? undefined }))
const map = computed(() =>
  fetched.value?.ok ? fetched.value.value : { nodes: [], ties: [], cut: false },
)
const shape = computed(() => JSON.stringify([map.value.nodes.length, map.value.ties]))
const points = computed(() => layOut(...(JSON.parse(shape.value) as Parameters<typeof layOut>)))
const centre = computed(() =>
  map.value.nodes.findIndex((node) => props.around && keyOf(node) === keyOf(props.around)),
)
const near = computed(
  () => new Set(map.value.ties.filter((tie) => tie.includes(centre.value)).flat()),
)
</script>

<template>
  <section class="map" :class="{ crowded: map.nodes.length > 20 }" aria-label="Map of ties">
    <svg aria-hidden="true">
      <line
        v-for="[from, to] in map.ties"
        :key="`${from} ${to}`"
        :class="{ near: from === centre || to === centre }"
        :x1="`${points[from]?.x}%`"
        :y1="`${points[from]?.y}%`"
        :x2="`${points[to]?.x}%`"
        :y2="`${points[to]?.y}%`"
      />
    </svg>
    <button
      v-for="(node, at) in map.nodes"
      :key="keyOf(node)"
      type="button"
      class="button small"
      :class="{ near: near.has(at), hush: node.secret }"
      :aria-pressed="at === centre"
      :title="`${titleOf(node)}${node.secret ? ' (secret)' : ''}`"
      :style="{ left: `${points[at]?.x}%`, top: `${points[at]?.y}%` }"
      @click="world.show(node)"
    >
      <component :is="iconOf(node)" :size="13" /><span class="one-line">{{ titleOf(node) }}</span>
      <EyeOff v-if="node.secret" :size="13" class="soft" />
    </button>
    <p class="soft small centred">
      A line joins two where a fact of one names the other.
      {{ map.cut ? 'These are the nearest to the open page.' : '' }}
    </p>
  </section>
</template>

<style scoped>
.map {
  position: relative;
  overflow: hidden;
}

svg:first-child:not(.lucide) {
  position: absolute;
  width: 100%;
  height: 100%;
}

line {
  stroke: var(--line);
  stroke-width: 1.5;
}

line.near {
  stroke: var(--brass);
  stroke-width: 2.5;
}

.button {
  position: absolute;
  gap: 0.3rem;
  width: max-content;
  max-width: 26%;
  padding-inline: 0.5rem;
  border-radius: 1rem;
  font: 500 1rem var(--serif);
  translate: -50% -50%;
}

.crowded .button {
  max-width: 18%;
  font-size: 0.875rem;
}

.button.near {
  z-index: 1;
  border-color: var(--brass);
}

.hush {
  border: 1px dashed var(--edge);
}

p {
  position: absolute;
  inset: auto 0 0;
}
</style>
