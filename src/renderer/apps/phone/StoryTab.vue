<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useTable } from '../../client/stores/table'
import { useReading } from './reading'
import StoryEntry from './StoryEntry.vue'

const { game } = useTable()
const before = ref<string>()
const search = ref('')
const recalls = ref(false)
const page = useReading('log', () => ({
  limit: 30,
  before: before.value,
  search: search.value || undefined,
}))
const recap = useReading('recap', () => ({}))
const entries = computed(() =>
  (page.value?.entries ?? []).filter(({ kind, struck }) => kind !== 'table' && !struck).reverse(),
)

watch(search, () => (before.value = undefined))

function turnTo(id?: string): void {
  before.value = id
  scrollTo(0, 0)
}
</script>

<template>
  <input
    v-model="search"
    class="field"
    type="search"
    aria-label="Search the story"
    placeholder="Search the story"
    maxlength="200"
  />
  <button
    v-if="recap?.sections.length && !search"
    type="button"
    class="button"
    :aria-expanded="recalls"
    @click="recalls = !recalls"
  >
    Previously…
  </button>
  <section v-if="recalls && recap && !search" class="stack card" aria-label="Previously">
    <template v-for="({ title, lines }, place) in recap.sections" :key="place">
      <h2 class="over">{{ title }}</h2>
      <p v-for="(line, at) in lines" :key="at" class="written">{{ line }}</p>
    </template>
  </section>
  <button v-if="before" type="button" class="button" @click="turnTo()">Back to the latest</button>
  <article v-for="entry in entries" :key="entry.id" class="stack card">
    <p v-if="entry.session < game.sessions" class="over">Session {{ entry.session }}</p>
    <StoryEntry :entry="entry" />
  </article>
  <p v-if="page && !page.more && entries.length === 0" class="soft centred">
    {{
      search
        ? 'Nothing in the story matches.'
        : before
          ? 'That is where it began.'
          : 'Nothing has been played yet.'
    }}
  </p>
  <button v-if="page?.more" type="button" class="button" @click="turnTo(page.entries[0]?.id)">
    Earlier
  </button>
</template>
