<!-- The evening's scenes: those that have been played, and then the plan. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp, Check, Play, X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import { useTable } from '../../client/stores/table'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useShortcut } from '../../ui/keys/use-shortcut'
import SceneRow from './SceneRow.vue'
import { useRowDrag } from './use-row-drag'
import { useScenes } from './use-scenes'

const { game } = useTable()
const scenes = useScenes()
const list = useTemplateRef<HTMLElement>('list')
const place = computed(() => game.tonight.plan.findIndex(({ id }) => id === scenes.picked?.id))
const { drag, grab } = useRowDrag(() => list.value, scenes.move)

async function remove(): Promise<void> {
  const scene = game.tonight.plan[place.value]
  if (scene && (await useHost().play(scenes.removeCommand(scene.id))))
    useMessages().notify(`“${scene.name}” is out of the plan. Its page is still in the World.`)
}

useShortcut('sceneAbove', () => scenes.step(-1))
useShortcut('sceneBelow', () => scenes.step(1))
</script>

<template>
  <h2 class="over">Session {{ game.session?.number ?? game.sessions + 1 }}</h2>
  <ul v-if="game.tonight.played.length > 0" aria-label="Played">
    <li v-for="scene in game.tonight.played" :key="scene.id">
      <SceneRow :scene="scene">
        <Play
          v-if="scene.id === game.tonight.running"
          :size="13"
          class="running"
          fill="currentColor"
          role="img"
          aria-hidden="false"
          aria-label="Running"
        />
        <Check v-else :size="14" role="img" aria-hidden="false" aria-label="Played" />
      </SceneRow>
    </li>
  </ul>
  <ol v-if="game.tonight.plan.length > 0" ref="list" aria-label="The plan">
    <li
      v-for="(scene, at) in game.tonight.plan"
      :key="scene.id"
      :class="{
        dragged: drag?.from === at,
        above: drag?.to === at && at < drag.from,
        below: drag?.to === at && at > drag.from,
      }"
      :style="drag?.from === at ? { translate: `0 ${drag.by}px` } : undefined"
    >
      <SceneRow :scene="scene" @pointerdown="grab($event, at)">{{ at + 1 }}</SceneRow>
      <div v-if="at === place" class="tools">
        <KeyButton
          shortcut="sceneEarlier"
          capless
          data-repeats
          class="quiet small soft"
          aria-label="Move the scene up"
          :disabled="place === 0"
          @press="scenes.move(place, place - 1)"
          ><ArrowUp :size="14"
        /></KeyButton>
        <KeyButton
          shortcut="sceneLater"
          capless
          data-repeats
          class="quiet small soft"
          aria-label="Move the scene down"
          :disabled="place === game.tonight.plan.length - 1"
          @press="scenes.move(place, place + 1)"
          ><ArrowDown :size="14"
        /></KeyButton>
        <KeyButton
          shortcut="unplan"
          capless
          class="quiet small soft"
          aria-label="Take the scene out of the plan"
          @press="remove"
          ><X :size="14"
        /></KeyButton>
      </div>
    </li>
  </ol>
</template>

<style scoped>
h2 {
  padding: 0.3rem 0.5rem 0.4rem;
}

li {
  position: relative;
}

li:has(.tools) :deep(.name) {
  padding-inline-end: 4.2rem;
}

.tools {
  position: absolute;
  top: 0.3rem;
  inset-inline-end: 0.2rem;
  display: flex;
}

.tools .button {
  width: 1.5rem;
  padding: 0;
}

.running {
  color: var(--brass);
}

.dragged {
  z-index: 1;
  opacity: 0.7;
}

.dragged > button {
  cursor: grabbing;
}

.above {
  box-shadow: 0 -2px var(--brass);
}

.below {
  box-shadow: 0 2px var(--brass);
}
</style>
