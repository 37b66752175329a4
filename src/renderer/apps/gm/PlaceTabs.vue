<script setup lang="ts">
import { usePlaces } from '../../client/stores/places'
import { useWorld } from '../../client/stores/world'
import KeyButton from '../../ui/keys/KeyButton.vue'

const places = usePlaces()
const world = useWorld()
</script>

<template>
  <nav aria-label="Places">
    <KeyButton
      shortcut="play"
      capless
      class="quiet"
      :keyless="places.current === 'play'"
      :aria-current="places.current === 'play' ? 'page' : undefined"
      @press="places.go('play')"
      >Play</KeyButton
    >
    <KeyButton
      shortcut="prepare"
      capless
      class="quiet"
      :aria-current="places.current === 'prepare' ? 'page' : undefined"
      @press="places.go('prepare')"
      >Prepare</KeyButton
    >
    <KeyButton
      shortcut="world"
      capless
      class="quiet"
      :aria-current="places.current === 'world' ? 'page' : undefined"
      @press="world.show()"
      >World</KeyButton
    >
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
