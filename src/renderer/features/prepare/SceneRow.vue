<!-- A scene in the evening's list. The slot has its number, or its sign. -->
<script setup lang="ts">
import type { SceneView } from '../../../shared/view'
import { useScenes } from './use-scenes'

defineProps<{ scene: SceneView }>()
const scenes = useScenes()
</script>

<template>
  <button
    type="button"
    class="scene"
    :aria-current="scenes.picked?.id === scene.id || undefined"
    @click="scenes.pick(scene.id)"
  >
    <span class="soft sign"><slot /></span>
    <span class="written name" dir="auto">{{ scene.name }}</span>
    <span v-if="scene.title && scene.title !== scene.name" class="soft small title">{{
      scene.isTitleSeen ? `The table sees “${scene.title}”` : `The table will see “${scene.title}”`
    }}</span>
  </button>
</template>

<style scoped>
.scene {
  display: grid;
  grid-template-columns: 1.3rem minmax(0, 1fr);
  align-items: center;
  width: 100%;
  padding: 0.4rem 0.5rem;
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-offset: -2px;
  overflow-wrap: anywhere;
}

.scene:hover {
  border-color: var(--line);
}

.scene[aria-current] {
  border-color: var(--edge);
  background: var(--raised);
}

.sign {
  display: flex;
}

.name {
  font-size: 1.125rem;
  line-height: 1.2;
}

.title {
  grid-column: 2;
}
</style>
