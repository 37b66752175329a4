<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { namedKey } from '../../../shared/links'
import type { PageRef } from '../../../shared/queries'
import { useReading } from './reading'
import WorldPage from './WorldPage.vue'

const emit = defineEmits<{ writing: [] }>()
const PAGE = 30
const search = ref('')
const skip = ref(0)
/** The pages that the player has followed links through, the one being read last. */
const trail = shallowRef<PageRef[]>([])
const current = computed(() => trail.value.at(-1))
const listing = useReading('pages', () => ({ search: search.value, skip: skip.value, limit: PAGE }))

watch(search, () => (skip.value = 0))
watch([trail, skip], () => scrollTo(0, 0))

function open({ is, id }: PageRef): void {
  trail.value = [...trail.value, { is, id }]
}
</script>

<template>
  <template v-if="current">
    <button type="button" class="button quiet back" @click="trail = trail.slice(0, -1)">
      ← Back
    </button>
    <WorldPage :key="namedKey(current)" :at="current" @open="open" @writing="emit('writing')" />
  </template>
  <template v-else>
    <input
      v-model="search"
      class="field"
      type="search"
      aria-label="Search the World"
      placeholder="Search the World"
      maxlength="200"
    />
    <button v-if="skip > 0" type="button" class="button" @click="skip -= PAGE">
      The ones before
    </button>
    <button
      v-for="each in listing?.listed"
      :key="namedKey(each)"
      type="button"
      class="card listed"
      @click="open(each)"
    >
      <b v-if="each.name" class="written">{{ each.name }}</b>
      <span v-if="each.excerpt || !each.name" class="soft excerpt">{{
        each.excerpt || 'Not written down yet.'
      }}</span>
    </button>
    <p v-if="listing?.listed.length === 0" class="soft centred">
      {{ search ? 'Nothing in the World matches.' : 'Nothing has been established yet.' }}
    </p>
    <button v-if="listing?.more" type="button" class="button" @click="skip += PAGE">
      More pages
    </button>
  </template>
</template>

<style scoped>
.back {
  align-self: start;
}

.phone .listed {
  display: grid;
  gap: 0;
  min-height: 2.75rem;
  padding-block: 0.5rem;
}

.excerpt {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
