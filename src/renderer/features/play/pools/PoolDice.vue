<!-- A pool as little dice or tokens. Hollow ones are pledged, and crossed ones are gone. -->
<script setup lang="ts">
import { computed } from 'vue'

const props = withDefaults(
  defineProps<{
    count: number
    pledged?: number
    most?: number
    look: 'dice' | 'tokens' | 'tension'
    gone?: boolean
  }>(),
  { pledged: 0, most: 12 },
)
const drawn = computed(() => Math.min(props.count, props.most))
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
  border: 1px solid var(--bone-edge);
  border-radius: 0.22em;
  background: radial-gradient(circle, var(--pip) 0.1em, transparent 0.125em) var(--bone);
}

.tokens {
  border-radius: 50%;
  background: var(--gold);
}

.tension {
  border: 0;
  border-radius: 0;
  background: var(--grim);
  clip-path: polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%);
}

.pledged {
  border: 1.5px dashed var(--brass);
  background: none;
}

.gone {
  border-color: var(--edge);
  background: linear-gradient(135deg, transparent 44%, var(--edge) 44% 56%, transparent 56%);
}
</style>
