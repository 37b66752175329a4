<!-- The log, newest first, so that the latest entry is always in sight. -->
<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed, nextTick, reactive, ref, useTemplateRef, watch } from 'vue'
import { ENTRY_KIND_NAMES, type Entry } from '../../../shared/log'
import type { LogQuery } from '../../../shared/requests/queries'
import { useFetchedResult } from '../../client/stores/fetched'
import { reuseUnchanged } from '../../client/reuse-unchanged'
import { useTable } from '../../client/stores/table'
import { scrollToUnlessTyping } from '../../ui/keys/focus'
import EntryCard from './EntryCard.vue'
import { useFoundEntry } from './found-entry'

const PAGE = 25
const IN_SIGHT = 5
/** Past this many entries, "Earlier" starts a new page, so that rendering stays fast. */
const MAX_ENTRIES = 200

const props = defineProps<{ isFiltering: boolean }>()
const search = defineModel<string>('search', { required: true })
const table = useTable()
const list = useTemplateRef<HTMLElement>('list')
const filters = reactive<Pick<LogQuery, 'session' | 'player' | 'kind' | 'starred'>>({})
const limit = ref(PAGE)
const before = ref<string>()
/** The id of the entry that the finder found. The list starts there. */
const found = ref<string>()
const query = computed(() => ({ ...filters, search: search.value }))
const page = useFetchedResult('log', () => ({
  ...query.value,
  limit: limit.value,
  before: before.value,
  inclusive: found.value !== undefined,
  withoutPrep: true,
}))

const kinds = computed(() =>
  Object.entries(ENTRY_KIND_NAMES).filter(([kind]) => {
    if (kind === 'outside') return table.plays.pools
    if (kind === 'clock') return table.game.clocks.length > 0
    if (kind === 'condition')
      return table.game.characters.some((each) => each.conditions.length > 0)
    return table.isPlayed(kind === 'proposal' ? 'propose' : kind)
  }),
)
const isFiltered = computed(() => Object.values(query.value).some(Boolean))

/** The view carries the latest entry, so that it can be painted before the log is fetched again. */
const withLatest = computed(() => {
  const fetched = page.value?.ok ? page.value.value.entries : []
  const fresh = table.game.latest
  if (!fresh || !page.value || isFiltered.value || before.value) return fetched
  const isNewer = fresh.time > (fetched.at(-1)?.time ?? '')
  return isNewer && !fetched.some(({ id }) => id === fresh.id) ? [...fetched, fresh] : fetched
})

/** An entry that has not changed keeps its object, and so is not drawn again. */
const entries = computed<Entry[]>((last = []) => {
  const drawn = new Map(last.map((entry) => [entry.id, entry]))
  return withLatest.value.map((entry) => reuseUnchanged(drawn.get(entry.id), entry)).reverse()
})

/**
 * Taken from the fetched page, so that a new step does not restyle other entries in its own frame.
 */
const offScreen = computed(
  () =>
    new Set(page.value?.ok ? page.value.value.entries.slice(0, -IN_SIGHT).map(({ id }) => id) : []),
)

function showFrom(id?: string): void {
  before.value = id
  found.value = undefined
  limit.value = PAGE
  list.value?.scrollTo(0, 0)
}
watch([query, () => table.game.session?.number], () => showFrom())

function clearFilters(): void {
  Object.assign(filters, {
    session: undefined,
    player: undefined,
    kind: undefined,
    starred: undefined,
  })
}
// Hiding the filters also clears them, or entries would be missing for no visible reason.
watch(() => props.isFiltering, clearFilters)

const finder = useFoundEntry()
watch(
  () => finder.id,
  async (id) => {
    if (!id) return
    finder.id = undefined
    search.value = ''
    clearFilters()
    // A change of the query resets the list to the latest entry, so that must happen first.
    await nextTick()
    showFrom(id)
    found.value = id
    isScrolledAway.value = true
    scrollToUnlessTyping(list.value)
  },
  { immediate: true },
)

/** There are new entries above the part that the GM has scrolled to. */
const hasNews = ref(false)
const isScrolledAway = ref(false)

function onScroll(): void {
  isScrolledAway.value = (list.value?.scrollTop ?? 0) > 20 || before.value !== undefined
  hasNews.value &&= isScrolledAway.value
}

watch(
  () => table.game.latest?.id,
  () => (hasNews.value = isScrolledAway.value),
)

function showEarlier(): void {
  if (limit.value < MAX_ENTRIES) limit.value *= 2
  else showFrom(entries.value.at(-1)?.id)
}
</script>

<template>
  <div v-if="isFiltering" class="filters small">
    <select v-model="filters.session" class="field" aria-label="Session">
      <option :value="undefined">All sessions</option>
      <option v-for="n in table.game.sessions" :key="n" :value="n">Session {{ n }}</option>
    </select>
    <select v-model="filters.player" class="field" aria-label="Player">
      <option :value="undefined">Everyone</option>
      <option v-for="{ id, label: name } in table.game.players" :key="id" :value="id">
        {{ name }}
      </option>
    </select>
    <select v-model="filters.kind" class="field" aria-label="Procedure">
      <option :value="undefined">Everything</option>
      <option v-for="[kind, name] in kinds" :key="kind" :value="kind">{{ name }}</option>
    </select>
    <button
      type="button"
      class="button small quiet"
      aria-label="Starred only"
      title="Starred only"
      :aria-pressed="!!filters.starred"
      @click="filters.starred = !filters.starred"
    >
      <Star :size="14" :fill="filters.starred ? 'currentColor' : 'none'" />
    </button>
  </div>
  <button
    v-if="hasNews"
    type="button"
    class="button small primary"
    @click="((hasNews = false), showFrom())"
  >
    New entries above
  </button>
  <div ref="list" class="list" @scroll.passive="onScroll">
    <button v-if="before" type="button" class="button small more" @click="showFrom()">
      Back to the latest
    </button>
    <EntryCard
      v-for="entry in entries"
      :key="entry.id"
      :entry="entry"
      :class="{ far: offScreen.has(entry.id) }"
      :aria-current="entry.id === found || undefined"
    />
    <button
      v-if="page?.ok && page.value.more"
      type="button"
      class="button small more"
      @click="showEarlier"
    >
      Earlier
    </button>
    <p v-if="page?.ok === false" class="soft">{{ page.message }}</p>
    <p v-else-if="page && entries.length === 0" class="soft">
      {{
        isFiltered
          ? 'No entry matches.'
          : 'The log writes itself as you play: who did what, the dice, and what it cost.'
      }}
    </p>
  </div>
</template>

<style scoped>
/* Containment lets an unchanged entry keep its layout and paint when it moves. */
.list > article {
  contain: content;
  overflow-clip-margin: 4px;
}

.list > [aria-current] {
  padding-inline: 0.6rem 0.2rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
}

/* Entries out of sight are not laid out or painted again at each key. */
.far {
  content-visibility: auto;
  contain-intrinsic-height: auto 8rem;
}

/* Each shadow costs a compositing layer, and would be invisible at this size. */
.list :deep(.die) {
  filter: none;
}

.filters {
  display: grid;
  grid-template-columns: 1.1fr 1fr 1.05fr auto;
  gap: 0.25rem;
}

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
  padding-right: 0.2rem;
  overflow-y: auto;
  contain: content;
}

.more {
  width: 100%;
  margin-bottom: 0.4rem;
}
</style>
