<!-- The scene's name, the threads that are set aside, and the clocks. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import { useFit } from '../../features/common/fit'
import ClockFace from '../../features/tonight/clocks/ClockFace.vue'

const host = useHost()
const { game } = useTable()
useFit(useTemplateRef<HTMLElement>('header'), 0.2)

const place = computed(() => {
  const { scene, slide, exhibit, map, recap } = game.stage
  const isCovered = (exhibit ?? map ?? recap) !== null || game.openTitles.length > 0
  // A title card already shows the scene's name.
  const hasCard = !isCovered && (slide === null || slide.kind === 'scene')
  return (!hasCard && scene) || game.name
})
</script>

<template>
  <header ref="header">
    <div class="line">
      <div class="where">
        <h1>{{ host.lost ?? place }}</h1>
        <p v-for="{ id, title, text } in game.threads.slice(-2)" :key="id" class="soft thread">
          Still open: {{ text && text.length < 90 ? text : title }}
        </p>
      </div>
      <ul
        v-if="game.clocks.length > 0"
        aria-label="Clocks"
        :class="{ many: game.clocks.length > 4 }"
      >
        <li v-for="clock in game.clocks" :key="clock.id">
          <ClockFace :clock="clock" />
          <span dir="auto">{{ clock.name }}</span>
          <span v-if="clock.size" class="soft number" aria-hidden="true"
            >{{ clock.value }}/{{ clock.size }}</span
          >
        </li>
      </ul>
    </div>
  </header>
</template>

<style scoped>
header {
  flex: none;
  max-height: 21cqh;
}

.line {
  display: flex;
  justify-content: space-between;
  align-items: start;
  gap: 0.4em 2em;
  /* Leaves room for descenders, which would count as overflow. */
  padding-bottom: 0.6em;
  font-size: calc(1em * var(--zoom, 1));
}

.where {
  flex: none;
  max-width: 100%;
}

.where:not(:only-child) {
  max-width: 45%;
}

.where:has(+ .many) {
  max-width: 25%;
}

h1 {
  font-size: 1.45em;
  font-style: italic;
}

.thread {
  font: italic 0.9em/1.3 var(--serif);
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0.3em 1.3em;
}

.many {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(12em, 1fr));
  font-size: 0.8em;
}

li {
  display: flex;
  align-items: center;
  gap: 0.45em;
  font: 500 1.05em/1.1 var(--serif);
  font-variant-numeric: lining-nums;
}

.number {
  flex: none;
  font: 0.75em var(--sans);
}
</style>
