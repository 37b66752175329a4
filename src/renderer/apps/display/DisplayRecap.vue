<script setup lang="ts">
import type { Recap } from '../../../shared/log'

defineProps<{ recap: Recap }>()
</script>

<template>
  <p class="over">Session {{ recap.session }}{{ recap.title && ` · ${recap.title}` }}</p>
  <h2>Previously…</h2>
  <div class="sections" :class="{ long: recap.text.length > 600 }">
    <section v-for="({ title, lines }, place) in recap.sections" :key="place">
      <h3 class="over">{{ title }}</h3>
      <p v-for="(line, at) in lines" :key="at" class="written">{{ line }}</p>
    </section>
  </div>
</template>

<style scoped>
.sections {
  text-align: start;
}

@container (orientation: landscape) {
  .long {
    columns: 2;
    column-gap: 2em;
  }
}

h3 {
  padding-top: 0.6em;
  break-after: avoid;
}

.written {
  margin-top: 0.25em;
  font-size: 1.25em;
  break-inside: avoid;
}
</style>
