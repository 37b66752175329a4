<!-- What the table is doing, as the table display has it. -->
<script setup lang="ts">
import { computed } from 'vue'
import DisplayPrompt from '../display/DisplayPrompt.vue'
import AwaitedLine from '../../features/phones/AwaitedLine.vue'
import { useTable } from '../../client/stores/table'
import { options } from './seat'
import StoryEntry from './StoryEntry.vue'

const { game } = useTable()
const isOpen = computed(() => game.openTitles.length > 0)
</script>

<template>
  <section
    class="stack card now"
    :class="{ throwing: options.throws.length > 0 }"
    aria-label="At the table"
  >
    <DisplayPrompt v-if="isOpen" />
    <template v-else-if="game.latest && !['table', 'scene'].includes(game.latest.kind)">
      <p class="over">{{ game.stage.scene || `Session ${game.sessions}` }}</p>
      <StoryEntry :entry="game.latest" />
    </template>
    <h2 v-else-if="game.session">{{ game.stage.scene || `Session ${game.sessions}` }}</h2>
    <template v-else
      ><h2>Between sessions</h2>
      <p class="soft">
        The GM deals when everyone is ready. The story and the World are there to read.
      </p></template
    >
    <AwaitedLine />
  </section>
</template>

<style scoped>
/* No name fits under a die this small, and the line above says whose it is. */
.now :deep(.owner) {
  display: none;
}

/* The display's parts are sized for a room, in ems. */
.phone .now {
  gap: 0.4rem;
}

/* The keypad above has them. */
.throwing :deep(.odds) {
  display: none;
}

.now :deep(.quote) {
  font-size: 1.25rem;
}

.now :deep(h2) {
  font-size: 1.2rem !important;
}

.now :deep(.centred) {
  --die: 2.2rem !important;
  justify-content: start;
}

.now > :deep(.outcome) {
  --outcome: 1.5rem !important;
}

.now :deep(.said),
.now :deep(.said li) {
  display: block;
}

.now :deep(.said .who) {
  display: block;
  text-align: start;
}

.now :deep(.grid),
.now :deep(.grid li) {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.5rem;
}

.now :deep(.grid li) {
  flex-basis: 100%;
  padding-block: 0.2rem;
}

.now :deep(.grid .mark) {
  width: 1.2em;
}

.now :deep(.grid .part) {
  flex-basis: 100%;
}
</style>
