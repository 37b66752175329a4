<script setup lang="ts">
import type { Entry } from '../../../shared/log'
import PassageText from '../../features/log/PassageText.vue'

defineProps<{ entry: Entry }>()
</script>

<template>
  <h2 class="headline">{{ entry.headline }}</h2>
  <PassageText :passage="entry" :quoting="entry.kind === 'reveal'">
    <div v-for="(part, at) in entry.parts" :key="at" class="part">
      <p>{{ part.headline }}</p>
      <PassageText :passage="part" />
    </div>
  </PassageText>
</template>

<style scoped>
.phone .headline {
  font-size: 1.15rem;
}

.part {
  display: grid;
  gap: 0.2rem;
  padding-left: 0.7rem;
  border-left: 2px solid var(--line);
}
</style>
