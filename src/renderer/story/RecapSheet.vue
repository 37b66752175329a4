<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import { useFetched } from '../stores/fetched'
import { useHost } from '../stores/host'

const fetched = useFetched('recap', () => ({}))
const recap = computed(() => (fetched.value?.ok ? fetched.value.value : null))
</script>

<template>
  <div class="stack">
    <div
      v-if="recap?.sections.length"
      class="stack sheet"
      role="region"
      aria-label="Previously"
      tabindex="0"
    >
      <section v-for="{ title, lines } in recap.sections" :key="title">
        <h3 class="over">{{ title }}</h3>
        <p v-for="(line, at) in lines" :key="at" class="written">{{ line }}</p>
      </section>
    </div>
    <p v-else-if="fetched" class="soft centred">
      Nothing to recall yet. Starred moments and new parts of the World are gathered here.
    </p>
    <button
      v-if="recap?.sections.length"
      type="button"
      class="button"
      @click="useHost().copyText(recap.text)"
    >
      <Copy :size="15" /> Copy for the group chat
    </button>
  </div>
</template>

<style scoped>
.sheet {
  min-height: 0;
  overflow-y: auto;
}

.written {
  margin-top: 0.2rem;
  padding-left: 0.7rem;
  border-left: 2px solid var(--line);
}

.button {
  align-self: center;
}
</style>
