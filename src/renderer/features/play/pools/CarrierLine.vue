<script setup lang="ts">
import type { Carrier } from './carriers'

defineProps<Carrier>()
</script>

<template>
  <span class="carrier">
    <span v-if="name" class="one-line soft" :title="name">{{ name }}</span>
    <span v-for="(each, at) in carries" :key="at" class="carried">{{ each }}</span>
  </span>
</template>

<style scoped>
.carrier {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.6em;
  font-size: 0.84em;
  line-height: 1.25;
}

.carried {
  color: var(--brass);
}
</style>
