<script setup lang="ts">
import { usePlaces } from '../../client/stores/places'
import ActionButton from './ActionButton.vue'

const PLACES = ['play', 'prepare', 'world'] as const
const places = usePlaces()
</script>

<template>
  <nav aria-label="Places">
    <ActionButton
      v-for="place in PLACES"
      :key="place"
      :name="place"
      capless
      :keyless="place === 'play' && places.current === 'play'"
      :aria-current="places.current === place ? 'page' : undefined"
    />
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  gap: 0.15rem;
  margin-inline-end: 0.6rem;
}

.button {
  padding-inline: 0.8rem;
  color: var(--soft);
}

.button[aria-current] {
  background: var(--raised);
  box-shadow: inset 0 -2px var(--brass);
  color: var(--ink);
}
</style>
