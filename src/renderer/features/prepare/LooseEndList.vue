<!-- What play has left unfinished. It takes no room until a session has left something. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { WikiPage } from '../../../shared/world'
import { useFetched } from '../../client/stores/fetched'
import { useTable } from '../../client/stores/table'
import LooseEndCard from './LooseEndCard.vue'

const PAGE_SIZE = 40
const MAX_LIMIT = 2000

defineProps<{ scene: WikiPage | null }>()
const { game } = useTable()
const limit = ref(PAGE_SIZE)
const found = useFetched('looseEnds', () => ({ limit: limit.value }), {
  waitsForWriting: true,
  // These change with no entry in the log.
  again: () => [game.tonight.lastClosedEnd, game.tonight.plan, game.clocks, game.threads],
})
const isOver = computed(() => !game.session && game.sessions > 0)
</script>

<template>
  <section v-if="isOver || found?.ends.length" class="stack ends" aria-label="Loose ends">
    <h2 class="over">Loose ends</h2>
    <p v-if="isOver" class="soft small">
      {{
        found?.ends.length === 0
          ? `Session ${game.sessions} is over, and nothing is left loose.`
          : `Session ${game.sessions} is over. Use what you like of these.`
      }}
    </p>
    <ul v-if="found?.ends.length" class="stack">
      <LooseEndCard v-for="end in found.ends" :key="end.id" :end="end" :scene="scene" />
    </ul>
    <button
      v-if="found?.more && limit < MAX_LIMIT"
      type="button"
      class="button quiet"
      @click="limit += PAGE_SIZE"
    >
      Show more ({{ found.more }})
    </button>
  </section>
</template>

<style scoped>
.ends {
  gap: 0.3rem;
  overflow-y: auto;
}

h2 {
  padding-top: 0.3rem;
}

h2,
p {
  padding-inline: 0.7rem;
}

ul {
  gap: 0.5rem;
}
</style>
