<script setup lang="ts">
import { enteredHow, type ShownDie } from '../../../shared/dice'
import DieFace from './DieFace.vue'

defineProps<{ dice: ShownDie[] }>()

function about(die: ShownDie): string {
  return [die.assister && `${die.assister}’s die`, enteredHow(die)].filter(Boolean).join(', ')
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
