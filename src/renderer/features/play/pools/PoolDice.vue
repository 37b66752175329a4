<!-- A pool as little dice or tokens. Hollow ones are pledged, and crossed ones are gone.
     They take the colour of `--player` where that is set. -->
<script setup lang="ts">
import { computed } from 'vue'

const {
  count,
  pledged = 0,
  most = 12,
} = defineProps<{
  count: number
  pledged?: number
  most?: number
  look: 'dice' | 'tokens' | 'tension'
  gone?: boolean
}>()
const drawn = computed(() => Math.min(count, most))
</script>

<template>
  <span class="pool" aria-hidden="true">
    <i
      v-for="n in drawn"
      :key="n"
      class="piece"
      :class="[look, { pledged: n > drawn - pledged, gone }]"
    />
    <span v-if="count > drawn" class="soft more">…</span>
  </span>
</template>

<style scoped>
.pool {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em;
  min-height: 0.95em;
}

.more {
  line-height: 0.6;
}

.piece {
  width: 0.95em;
  height: 0.95em;
}

/* A cube seen from a corner shows no face, so nobody takes it for a die that has been rolled. */
.piece.dice:not(.pledged, .gone) {
  height: 1.05em;
  margin-block: -0.05em;
  background: conic-gradient(from -60deg, #fff7 120deg, #0005 0 240deg, #0000 0)
    var(--player, light-dark(#b5a67f, #d3c9ae));
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  forced-color-adjust: none;
}

.tokens {
  border: 1px solid var(--bone-edge);
  border-radius: 50%;
  background: var(--player, var(--gold));
}

.piece.dice {
  border-radius: 0.22em;
}

.tension {
  background: var(--grim);
  clip-path: polygon(50% 0, 92% 50%, 50% 100%, 8% 50%);
}

.pledged {
  border: 1.5px dashed var(--brass);
  background: none;
}

.gone {
  border: 1px solid var(--edge);
  background: linear-gradient(135deg, transparent 44%, var(--edge) 44% 56%, transparent 56%);
}
</style>
