<!-- A picture over the whole screen: one that the GM shows, or that the player has tapped. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useTable } from '../../client/stores/table'
import PictureView from '../../features/world/PictureView.vue'
import { enlarged } from './enlarged'

const { game } = useTable()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const shown = computed(() => (game.stage.exhibit?.kind === 'picture' ? game.stage.exhibit : null))

watch(
  () => shown.value?.id,
  (id) => (enlarged.value = id ?? null),
  { immediate: true },
)
watch(dialog, (opened) => opened?.showModal())
</script>

<template>
  <dialog v-if="enlarged" ref="dialog" aria-label="A picture" @close="enlarged = null">
    <PictureView :id="enlarged" size="screen" :name="shown?.name" class="whole" />
    <button type="button" class="button" @click="enlarged = null">Close</button>
  </dialog>
</template>

<style scoped>
dialog {
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: 0;
  background: #000;
  color: var(--ink);
}

.whole {
  display: grid;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.button {
  position: absolute;
  right: 0.7rem;
  bottom: calc(0.7rem + env(safe-area-inset-bottom));
}
</style>
