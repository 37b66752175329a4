<!-- The ties between pages: a line wherever a fact of one names another. -->
<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { TieMap } from '../../../../shared/world'
import type { PageRef } from '../../../../shared/requests/queries'
import { stableComputed } from '../../../client/reuse-unchanged'
import { layOut } from './layout'
import { iconOf, titleOf } from '../wording'
import { namedKey } from '../../../../shared/world/links'

const props = defineProps<{
  map: TieMap
  around?: PageRef | null
  pick?: (page: PageRef) => void
}>()
// The layout is slow, so it is worked out again only when the ties change.
const shape = stableComputed(() => ({ count: props.map.nodes.length, ties: props.map.ties }))
const points = computed(() => layOut(shape.value.count, shape.value.ties))
const centre = computed(() =>
  props.map.nodes.findIndex((node) => props.around && namedKey(node) === namedKey(props.around)),
)
const near = computed(
  () => new Set(props.map.ties.filter((tie) => tie.includes(centre.value)).flat()),
)
</script>

<template>
  <section class="map" :class="{ crowded: map.nodes.length > 20, still: !pick }" aria-label="Ties">
    <svg class="lines" aria-hidden="true">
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
    <component
      :is="pick ? 'button' : 'span'"
      v-for="(node, at) in map.nodes"
      :key="namedKey(node)"
      class="button"
      :class="{ near: near.has(at), hush: node.secret }"
      :aria-pressed="pick && at === centre"
      :title="`${titleOf(node)}${node.secret ? ' (secret)' : ''}`"
      :style="{ left: `${points[at]?.x}%`, top: `${points[at]?.y}%` }"
      @click="pick?.(node)"
    >
      <component :is="iconOf(node)" /><span class="one-line">{{ titleOf(node) }}</span>
      <EyeOff v-if="node.secret" class="soft" />
    </component>
    <p v-if="map.nodes.length === 0" class="soft centred">Nothing in the World has a name yet.</p>
  </section>
</template>

<style scoped>
.map {
  position: relative;
  overflow: hidden;
}

.lines {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

line {
  stroke: var(--line);
  stroke-width: 0.1em;
}

.still line {
  stroke: var(--edge);
}

line.near {
  stroke: var(--brass);
  stroke-width: 2.5;
}

.button {
  position: absolute;
  gap: 0.3em;
  width: max-content;
  max-width: 26%;
  min-height: 1.625rem;
  padding: 0.1em 0.5em;
  border-radius: 1em;
  font: 500 1em var(--serif);
  translate: -50% -50%;
}

.button svg {
  width: 0.8em;
  height: 0.8em;
}

.crowded .button {
  max-width: 18%;
  font-size: 0.875em;
}

.crowded.still .button {
  font-size: 0.65em;
}

.button.near {
  z-index: 1;
  border-color: var(--brass);
}

.hush {
  border: 1px dashed var(--edge);
}
</style>
