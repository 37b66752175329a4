<!-- Finding a page: by kind, or by typing. The best match is open at once. -->
<script setup lang="ts">
import { computed, reactive, useTemplateRef, watch } from 'vue'
import { ELEMENT_KINDS, type ElementKind } from '../../../shared/game'
import type { Listing } from '../../../shared/world'
import { useKeys } from '../../ui/keys/layers'
import { useShortcut } from '../../ui/keys/use-shortcut'
import { useFetched } from '../../client/stores/fetched'
import { useWorld } from '../../client/stores/world'
import ElementList from './ElementList.vue'
import { KIND_ICONS, KIND_PLURALS } from './wording'
import { useLimit } from './paging'
import { byAlphabet, namedKey } from '../../../shared/links'

const props = defineProps<{ current?: string }>()
const emit = defineEmits<{ listed: [listing: Listing] }>()
const world = useWorld()
const box = useTemplateRef<HTMLInputElement>('box')
const query = reactive({
  search: '',
  kind: undefined as ElementKind | undefined,
  tag: '',
  secret: false,
  retired: false,
})
const { limit, mayGrow, grow } = useLimit(40)
const fetched = useFetched(
  'elements',
  () => {
    const { secret, ...rest } = query
    return { ...rest, only: secret ? ('secret' as const) : undefined, limit: limit.value }
  },
  { holds: true },
)
const listing = computed(() => (fetched.value?.ok ? fetched.value.value : null))

watch(listing, (now) => now && emit('listed', now))
watch(query, () => (world.trail = []))
// Coming by a link, the GM is reading. Otherwise they are looking for something.
watch(box, (field) => (world.trail.length === 0 ? field : field?.closest('main'))?.focus())

function move(by: number): void {
  const listed = listing.value?.listed ?? []
  const next = listed[listed.findIndex((each) => namedKey(each) === props.current) + by]
  if (next) world.trail = [next]
}

useKeys(({ key }) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[key]
  if (by) move(by)
  return by !== undefined
})
useShortcut('search', () => box.value?.select())
useShortcut('world', () => box.value?.select())
</script>

<template>
  <nav class="index" aria-label="The World">
    <input
      ref="box"
      v-model="query.search"
      class="field"
      aria-label="Search the World"
      placeholder="Search the World (F)"
      maxlength="200"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="box?.closest('main')?.focus()"
    />
    <div class="row small kinds" role="group" aria-label="Kind">
      <button
        v-for="kind in ELEMENT_KINDS.filter((each) => listing?.counts[each] || each === query.kind)"
        :key="kind"
        type="button"
        class="button small"
        :aria-pressed="query.kind === kind"
        @click="query.kind = query.kind === kind ? undefined : kind"
      >
        <component :is="KIND_ICONS[kind]" :size="13" /> {{ KIND_PLURALS[kind] }}
        <span class="soft">{{ listing?.counts[kind] }}</span>
      </button>
    </div>
    <select
      v-if="listing?.tags.length || query.tag"
      v-model="query.tag"
      class="field small"
      aria-label="Tag"
    >
      <option value="">Any tag</option>
      <option v-for="tag in listing?.tags.toSorted(byAlphabet)" :key="tag">{{ tag }}</option>
    </select>
    <div class="scroller">
      <ElementList :listed="listing?.listed ?? []" :current="current" @pick="world.show" />
      <button v-if="listing?.more && mayGrow" type="button" class="button small" @click="grow">
        More
      </button>
      <p v-else-if="listing?.more" class="soft">Search to find the rest.</p>
      <p v-else-if="listing?.listed.length === 0" class="soft">
        {{
          query.search || query.kind || query.tag || query.secret
            ? 'Nothing in the World matches.'
            : 'Nothing yet.'
        }}
      </p>
    </div>
    <div class="row small soft only">
      <label class="check"><input v-model="query.secret" type="checkbox" /> Secrets only</label>
      <label class="check"><input v-model="query.retired" type="checkbox" /> Retired too</label>
    </div>
  </nav>
</template>

<style scoped>
.index {
  display: flex;
  flex-direction: column;
  gap: 0.45rem;
  min-height: 0;
}

.kinds {
  gap: 0.25rem;
}

.kinds .button {
  gap: 0.3rem;
  padding-inline: 0.4rem;
}

.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}

.scroller > .button {
  width: 100%;
}

.only {
  gap: 0 1rem;
}
</style>
