<script setup lang="ts">
import { computed, ref } from 'vue'
import { ELEMENT_KIND_NAMES, ELEMENT_KINDS, type ElementKind } from '../../shared/game'
import { useFetched } from '../stores/fetched'
import ElementCard from './ElementCard.vue'

const MOST = 2000

const props = defineProps<{ search: string }>()
const kind = ref<ElementKind>()
const retired = ref(false)
const limit = ref(50)
const page = useFetched('world', () => ({
  search: props.search,
  kind: kind.value,
  retired: retired.value,
  limit: limit.value,
}))

const groups = computed(() => {
  const elements = page.value?.ok ? page.value.value.elements : []
  return ELEMENT_KINDS.map((each) => ({
    kind: each,
    elements: elements.filter((element) => element.kind === each),
  })).filter((group) => group.elements.length > 0)
})
</script>

<template>
  <div class="row small">
    <select v-model="kind" class="field grow" aria-label="Kind">
      <option :value="undefined">Every kind</option>
      <option v-for="(name, each) in ELEMENT_KIND_NAMES" :key="each" :value="each">
        {{ name }}
      </option>
    </select>
    <label class="check soft"><input v-model="retired" type="checkbox" /> Retired too</label>
  </div>
  <div class="list">
    <section v-for="group in groups" :key="group.kind">
      <h3 class="over">{{ ELEMENT_KIND_NAMES[group.kind] }}</h3>
      <ElementCard v-for="element in group.elements" :key="element.id" :element="element" />
    </section>
    <template v-if="page?.ok && page.value.more">
      <button
        v-if="limit < MOST"
        type="button"
        class="button small"
        @click="limit = Math.min(MOST, limit * 2)"
      >
        Older ones
      </button>
      <p v-else class="soft">Search to find older ones.</p>
    </template>
    <p v-if="page && groups.length === 0" class="soft">
      {{
        search || kind
          ? 'Nothing in the World matches.'
          : 'What Proposals and Invites establish gathers here: places, people, and how things stand.'
      }}
    </p>
  </div>
</template>

<style scoped>
.field {
  min-height: 1.625rem;
  padding: 0 0.2rem;
  border-color: var(--line);
  background: var(--ground);
  color: var(--soft);
}

.list {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}

h3 {
  margin-block: 0.5rem 0.3rem;
  color: var(--brass);
}
</style>
