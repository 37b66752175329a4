<script setup lang="ts">
import type { ShownDie } from '../../shared/dice'
import { SOURCE_NAMES } from '../../shared/game'
import DieFace from './DieFace.vue'

defineProps<{ dice: ShownDie[] }>()

function about({ source, assister }: ShownDie): string {
  return [assister && `${assister}’s die`, source && SOURCE_NAMES[source]]
    .filter(Boolean)
    .join(', ')
}
</script>

<template>
  <span class="dice">
    <span v-for="(die, at) in dice" :key="at" :title="about(die)">
      <DieFace
        :sides="die.sides"
        :face="die.face"
        :pressure="die.pressure"
        :struck="die.struck"
        :read="die.read"
      />
    </span>
  </span>
</template>

<style scoped>
.dice {
  display: inline-flex;
  flex-wrap: wrap;
  justify-content: inherit;
  gap: calc(var(--die, 1.75rem) / 12);
}
</style>
