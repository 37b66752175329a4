<!-- The clocks that this screen may see. With `onTick`, a click ticks one. -->
<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { useTable } from '../../client/stores/table'
import ClockFace from './ClockFace.vue'

defineProps<{ onTick?: (clock: string) => void }>()
const { game } = useTable()
</script>

<template>
  <ul v-if="game.clocks.length > 0" class="clocks" aria-label="Clocks">
    <li v-for="clock in game.clocks" :key="clock.id">
      <component
        :is="onTick ? 'button' : 'div'"
        class="clock"
        :type="onTick && 'button'"
        :title="onTick ? `Tick “${clock.name}”` : undefined"
        @click="onTick?.(clock.id)"
      >
        <ClockFace :clock="clock" />
        <span class="one-line" dir="auto">{{ clock.name }}</span>
        <EyeOff v-if="clock.secret" :size="13" role="img" aria-hidden="false" aria-label="Secret" />
      </component>
    </li>
  </ul>
</template>

<style scoped>
.clocks {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 9em), 1fr));
  gap: 0.15em 0.4em;
  max-height: 35vh;
  padding-inline: 0.6em;
  overflow-y: auto;
}

.clock {
  display: flex;
  align-items: center;
  gap: 0.5em;
  width: 100%;
  min-height: 24px;
  padding: 0.1em;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
}

button.clock {
  cursor: pointer;
}
</style>
