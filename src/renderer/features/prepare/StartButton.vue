<!-- The way from Prepare into play. -->
<script setup lang="ts">
import { computed } from 'vue'
import { usePlaces } from '../../client/stores/places'
import { useTable } from '../../client/stores/table'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { startScene } from '../tonight/scene/start-scene'
import { saveTypedTitle } from '../tonight/scene/table-title'
import { useScenes } from './use-scenes'

const { game } = useTable()
const places = usePlaces()
const scenes = useScenes()

const action = computed((): { label: string; run: () => unknown } => {
  const scene = scenes.picked
  const run = async (): Promise<void> => {
    if (!scene || (await saveTypedTitle(scene))) places.go('play')
  }
  if (!game.session) return { label: `Start session ${game.sessions + 1}…`, run }
  if (!scene || scene.id === game.tonight.running) return { label: 'Back to Play', run }
  const isPlayed = game.tonight.played.some(({ id }) => id === scene.id)
  const label = isPlayed ? 'Return to this scene' : 'Start this scene'
  return { label, run: () => startScene(scene) }
})
</script>

<template>
  <KeyButton shortcut="startScene" capless class="primary" @press="action.run()">{{
    action.label
  }}</KeyButton>
</template>

<style scoped>
.button {
  min-height: 2.4rem;
}
</style>
