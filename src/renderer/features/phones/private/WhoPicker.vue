<!-- Chooses who is shown something. An empty list means everyone. -->
<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { colourOf } from '../../common/player-colours'
import { namesOf, phoneTrouble, recipients } from './recipients'

/** Null until the GM has chosen. */
const to = defineModel<string[] | null>({ required: true })
const unreached = computed(() => to.value?.filter((player) => phoneTrouble(player)) ?? [])

/** Unpicking the last player must not come to mean everyone. */
function toggle(player: string): void {
  const picked = recipients()
    .map(({ id }) => id)
    .filter((id) => (id === player) !== (to.value?.includes(id) ?? false))
  to.value = picked.length > 0 ? picked : null
}
</script>

<template>
  <div class="stack who">
    <!-- A click does not take the focus, so that Enter still presses Show. -->
    <div class="row" role="group" aria-label="Who gets it" @mousedown.prevent>
      <button type="button" class="button" :aria-pressed="to?.length === 0" @click="to = []">
        Everyone
      </button>
      <span class="soft small">or only</span>
      <button
        v-for="{ id, label } in recipients()"
        :key="id"
        type="button"
        class="button player"
        :style="colourOf(id)"
        :aria-pressed="to?.includes(id) ?? false"
        :title="phoneTrouble(id)"
        @click="toggle(id)"
      >
        <Check v-if="to?.includes(id)" :size="14" /><span v-else class="dot" />
        <span class="one-line">{{ label }}</span>
      </button>
    </div>
    <p class="soft" role="status">
      <template v-if="!to">Choose who gets it.</template>
      <template v-else-if="to.length === 0"
        >It goes into the log, and onto the table display and the phones.</template
      >
      <template v-else
        >Only {{ namesOf(to) }} will get it, by phone. It stays off the table display.</template
      >
      <span v-if="unreached.length > 0" class="problem">
        No phone is connected for {{ namesOf(unreached) }}, so it will wait until one is.</span
      >
    </p>
  </div>
</template>

<style scoped>
.who {
  flex: none;
  gap: 0.4rem;
}

.player {
  max-width: 12rem;
}

.dot {
  flex: none;
  width: 14px;
  height: 14px;
  border: 3px solid transparent;
  border-radius: 50%;
  background: var(--player) padding-box;
}
</style>
