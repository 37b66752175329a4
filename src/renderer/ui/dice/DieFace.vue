<!-- One die. A d8 is a diamond, a d6 a square with pips, and a Pressure die is round. -->
<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{
  sides: number | null
  face: number | null
  pressure?: boolean
  struck?: boolean
  read?: boolean
}>()

/** Places on a 3×3 grid, counted along the rows. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568']

const pips = computed(() => {
  const step = props.pressure ? 6.4 : 7.6
  return [...(PIPS[(props.face ?? 0) - 1] ?? '')].map(Number).map((place) => ({
    cx: 20 + step * ((place % 3) - 1),
    cy: 20 + step * (Math.floor(place / 3) - 1),
  }))
})

const label = computed(() => {
  const name = props.pressure ? 'Pressure die' : props.sides ? `d${props.sides}` : 'Die'
  const state = props.struck ? ', removed' : props.read ? ', the one that counts' : ''
  return `${name}: ${props.face ?? 'no face yet'}${state}`
})
</script>

<template>
  <svg
    viewBox="0 0 40 40"
    class="die"
    :class="{ empty: face === null, pressure, struck, read }"
    role="img"
    :aria-label="label"
  >
    <template v-if="sides === 8">
      <path class="body" d="M20 1.5 38.5 20 20 38.5 1.5 20z" />
      <path v-if="face !== null" class="facet" d="M20 1.5 8.5 27h23z" />
    </template>
    <circle v-else-if="pressure" class="body" cx="20" cy="20" r="16.5" />
    <rect v-else class="body" x="4.5" y="4.5" width="31" height="31" rx="6" />
    <template v-if="sides === 6">
      <circle v-for="(pip, at) in pips" :key="at" class="face" v-bind="pip" r="2.8" />
    </template>
    <text v-else-if="face !== null" class="face" x="20" y="25.5">{{ face }}</text>
    <path v-if="struck" class="strike" d="M5 35 35 5" />
  </svg>
</template>

<style scoped>
.die {
  display: block;
  width: var(--die, 1.75rem);
  height: var(--die, 1.75rem);
}

.body {
  fill: var(--bone);
  stroke: var(--bone-edge);
  stroke-linejoin: round;
  stroke-width: 1.2;
}

.facet {
  fill: #fff;
  fill-opacity: 0.4;
  stroke: var(--bone-edge);
  stroke-opacity: 0.3;
  stroke-width: 0.6;
}

.face {
  fill: var(--pip);
  font: 750 17px var(--sans);
  text-anchor: middle;
}

.pressure .body {
  fill: var(--pressure);
  stroke: var(--disastrous);
}

.pressure .face {
  fill: #fff6ee;
}

.empty .body {
  fill: none;
  stroke-dasharray: 3 2.6;
}

.read {
  translate: 0 -12%;
  filter: drop-shadow(0 0.2em 0.15em #0005);
}

.read .body {
  fill: var(--gold);
  stroke: var(--brass);
  stroke-width: 2;
}

.struck > :not(.strike) {
  opacity: 0.7;
}

.strike {
  stroke: light-dark(#b3261e, #f2564a);
  stroke-linecap: round;
  stroke-width: 1.8;
}
</style>
