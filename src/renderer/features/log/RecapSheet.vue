<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import LinkedText from '../world/LinkedText.vue'

const props = defineProps<{ session?: number }>()
const fetched = useFetched('recap', () => ({ session: props.session }))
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
      <p v-if="recap.title" class="title centred">{{ recap.title }}</p>
      <section v-for="{ title, lines } in recap.sections" :key="title">
        <h3 class="over">{{ title }}</h3>
        <p v-for="(line, at) in lines" :key="at" class="written"><LinkedText :text="line" /></p>
      </section>
    </div>
    <p v-else-if="fetched" class="soft centred">
      Nothing to recall yet. The evening’s moments and new parts of the World are gathered here.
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

.title {
  font: italic 1.3rem var(--serif);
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
