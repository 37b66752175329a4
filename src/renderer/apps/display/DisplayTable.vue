<!-- The display while a campaign is open: the art behind, the stage in the middle, and the players. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import TieChart from '../../features/world/ties/TieChart.vue'
import DisplayBackdrop from './backdrop/DisplayBackdrop.vue'
import DisplayFooter from './pools/DisplayFooter.vue'
import DisplayHeader from './DisplayHeader.vue'
import DisplayMap from './stage/DisplayMap.vue'
import DisplayStage from './stage/DisplayStage.vue'
import FlyingDice from './pools/FlyingDice.vue'

/**
 * `covered` is the id of the slide that was up when the map was shown. Only a later slide takes
 * room from the map.
 */
const props = defineProps<{ covered?: string }>()
const host = useHost()
const { game } = useTable()
const art = computed(() => {
  const { slide, picture } = game.stage
  return slide?.kind === 'closing' ? slide.picture : picture
})
const isDaylight = ref(false)
/** Behind a title or plain text, which are white, the art can be brighter. */
const isPlain = computed(() => {
  const { slide, exhibit } = game.stage
  if (exhibit || game.openTitles.length > 0) return false
  return slide?.kind === 'scene' || (slide?.kind === 'words' && !slide.name)
})

const map = computed(() => (game.stage.exhibit || host.view?.invitation ? null : game.stage.map))
const hasNews = computed(() => {
  const { slide } = game.stage
  const isNew = slide !== null && slide.id !== props.covered && slide.kind !== 'scene'
  return isNew || game.openTitles.length > 0 || Boolean(host.view?.notice)
})
</script>

<template>
  <div class="display" :class="{ daylight: isDaylight && !map, mapped: map }">
    <DisplayBackdrop
      v-model:daylight="isDaylight"
      :picture="art"
      :scene="game.stage.scene"
      :under="map ? 'map' : isPlain ? 'white' : 'coloured'"
    />
    <DisplayHeader />
    <main aria-live="polite">
      <TieChart
        v-if="game.stage.exhibit?.kind === 'map'"
        class="chart"
        :map="game.stage.exhibit.map"
      />
      <template v-else>
        <div v-if="map" class="map"><DisplayMap :map="map" /></div>
        <DisplayStage v-if="!map || hasNews" :class="{ docked: map }" />
      </template>
    </main>
    <DisplayFooter />
    <FlyingDice />
  </div>
</template>

<style scoped>
/* Everything is sized from the window, so that it fills whatever it is dragged to. */
.display {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 1cqmin;
  height: 100cqh;
  padding: 2.4cqmin 4.4cqmin 1.2cqmin;
  font-size: min(2cqw, 3.1cqh);
  text-shadow: 0 0.04em 0.25em #000;
  isolation: isolate;
}

main {
  display: flex;
  flex: 1;
  gap: 1.2em;
  min-height: 0;
}

.map {
  flex: 2;
  min-height: 0;
}

/*
 * The header and the footer have small text, so each gets a shade. On bright art its edge is sharp.
 */
.display > :is(header, .foot) {
  --bar: rgb(6 8 16 / 0.6);
  --fade: 10cqmin;
  position: relative;
}

.daylight > :is(header, .foot) {
  --bar: rgb(6 8 16 / 0.88);
  --fade: 0px;
}

.display > :is(header, .foot)::before {
  content: '';
  position: absolute;
  z-index: -1;
  inset: 0;
}

.display > header::before {
  border-image: linear-gradient(var(--bar) calc(100% - var(--fade)), transparent) fill 0 / /4cqmin
    5cqmin var(--fade);
}

.display > .foot::before {
  border-image: linear-gradient(transparent, var(--bar) var(--fade)) fill 0 / / var(--fade) 5cqmin
    2cqmin;
}

/* The header and the footer shrink to give a map more room. */
.mapped {
  padding-top: 1.2cqmin;
}

.mapped > :is(header, .foot) {
  font-size: 0.85em;
}

.docked {
  font-size: 0.72em;
}

@container (orientation: portrait) {
  .display {
    font-size: min(3.1cqw, 2cqh);
  }

  main {
    flex-direction: column;
  }
}

.chart {
  flex: 1;
}

.daylight .chart {
  border-radius: 1.2em;
  background: rgb(6 8 16 / 0.78);
}
</style>
