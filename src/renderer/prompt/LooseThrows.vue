<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import DieFace from '../dice/DieFace.vue'
import { pull } from '../flows/throws'
import KeyButton from '../keys/KeyButton.vue'
import { useAsking } from '../stores/asking'
import { useHost } from '../stores/host'
import { timeToTheSecond } from '../story/time'

const host = useHost()
const { start } = useAsking()
const loose = computed(() => host.view?.tray?.loose.toReversed() ?? [])
</script>

<template>
  <section v-if="loose.length > 0" class="loose" aria-label="Loose throws">
    <h3 class="over">Loose</h3>
    <ul>
      <li v-for="(thrown, at) in loose" :key="thrown.id">
        <time class="soft small">{{ timeToTheSecond(thrown.time) }}</time>
        <DieFace v-for="(die, place) in thrown.dice" :key="place" v-bind="die" />
        <KeyButton
          v-if="at === 0"
          shortcut="pull"
          class="quiet small"
          @press="start(() => pull(thrown))"
          >Use</KeyButton
        >
        <button v-else type="button" class="button quiet small" @click="start(() => pull(thrown))">
          Use
        </button>
        <button
          type="button"
          class="button quiet small"
          aria-label="Drop this throw"
          @click="host.change('dropThrow', { id: thrown.id })"
        >
          <X :size="14" />
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.loose,
ul,
li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}

.loose {
  --die: 1.5rem;
  flex: none;
  margin-top: 0.4rem;
}

h3,
li {
  flex: none;
}

ul {
  overflow-x: auto;
}

li {
  gap: 0.15rem;
  padding-left: 0.5rem;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
}

time {
  margin-right: 0.25rem;
}
</style>
