<script setup lang="ts">
import { computed, ref } from 'vue'
import { ELEMENT_KIND_NAMES } from '../../../shared/game'
import type { WorldElement } from '../../../shared/world'
import { begin } from './hands'
import { useReading } from './reading'
import { options } from './seat'

const emit = defineEmits<{ writing: [] }>()
const search = ref('')
const page = useReading('world', () => ({ search: search.value, limit: 30 }))
const offered = computed(() =>
  (['propose', 'invite'] as const).filter((type) => options.value.hands.includes(type)),
)

function write(type: 'propose' | 'invite', { id, name, wording }: WorldElement): void {
  const start = wording.length > 40 ? `${wording.slice(0, 40)}…` : wording
  begin(type, { element: id, called: name || `“${start}”` })
  emit('writing')
}
</script>

<template>
  <input
    v-model="search"
    class="field"
    type="search"
    aria-label="Search the World"
    placeholder="Search the World"
    maxlength="200"
  />
  <article v-for="element in page?.elements" :key="element.id" class="stack card">
    <p v-if="element.kind !== 'other'" class="over">{{ ELEMENT_KIND_NAMES[element.kind] }}</p>
    <h2 v-if="element.name">{{ element.name }}</h2>
    <div v-for="{ entry, text, credit, when } in element.facts" :key="entry">
      <p class="written" dir="auto">{{ text || 'Not written down yet.' }}</p>
      <p class="soft small">{{ credit }}, {{ when }}</p>
    </div>
    <div v-if="offered.length > 0" class="pair">
      <button
        v-for="type in offered"
        :key="type"
        type="button"
        class="button"
        @click="write(type, element)"
      >
        {{ type === 'propose' ? 'Add to it' : 'Ask about it' }}
      </button>
    </div>
  </article>
  <p v-if="page?.elements.length === 0" class="soft centred">
    {{ search ? 'Nothing in the World matches.' : 'Nothing has been established yet.' }}
  </p>
  <p v-if="page?.more" class="soft centred">Search to find older ones.</p>
</template>
