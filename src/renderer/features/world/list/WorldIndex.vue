<!-- Finding a page: in the tree, or by typing. The best match is open at once. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import { LIMITS } from '../../../../shared/game'
import { byAlphabet, namedKey } from '../../../../shared/world/links'
import type { Listed } from '../../../../shared/world'
import { stableComputed } from '../../../client/reuse-unchanged'
import { useFetched } from '../../../client/stores/fetched'
import { useTable } from '../../../client/stores/table'
import { useWorld } from '../../../client/stores/world'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useKeys } from '../../../ui/keys/layers'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import PageList from './PageList.vue'
import { keysAbove, pagesOf, treeOf } from './page-tree'
import PageTree from './PageTree.vue'
import { useLimit } from '../use-limit'

/** With more pages than this, the tree starts folded. */
const MAX_UNFOLDED = 40

const props = defineProps<{ current?: string }>()
const emit = defineEmits<{ listed: [first: Listed | undefined] }>()
const world = useWorld()
const { game } = useTable()
const box = useTemplateRef<HTMLInputElement>('box')
const query = reactive({ search: '', tag: '', secret: false, retired: false })
const { limit, mayGrow, grow } = useLimit(40)
const listing = useFetched(
  'elements',
  () => {
    const { secret, ...rest } = query
    const most = query.search.trim() ? limit.value : LIMITS.page
    return { ...rest, only: secret ? ('secret' as const) : undefined, limit: most }
  },
  { holds: true, waitsForWriting: true, again: () => game.namesRevision },
)
const tree = computed(() => (query.search.trim() ? null : treeOf(listing.value?.listed ?? [])))
const pages = computed(() => (tree.value ? pagesOf(tree.value) : (listing.value?.listed ?? [])))
const isOpen = (key: string): boolean =>
  world.unfolded.get(key) ?? pages.value.length <= MAX_UNFOLDED

watch(listing, (now) => now && emit('listed', now.listed[0]))
watch(query, () => (world.trail = []))
// The branches above the open page unfold when it is opened or moved.
const opened = stableComputed(() => {
  const page = tree.value && pages.value.find((each) => namedKey(each) === props.current)
  return page && { page: props.current, branches: keysAbove(page) }
})
watch(opened, (now) => now?.branches.forEach((key) => world.unfolded.set(key, true)))
// After following a link, the GM wants to read. Otherwise the search box gets focus.
watch(box, (field) => (world.trail.length === 0 ? field : field?.closest('main'))?.focus())

function move(by: number): void {
  const next = pages.value[pages.value.findIndex((each) => namedKey(each) === props.current) + by]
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
    <KeyButton shortcut="newElement" capless @press="world.showNew"
      ><Plus :size="15" /> New page</KeyButton
    >
    <div class="scroller">
      <PageTree
        v-if="tree"
        :tree="tree"
        :current="current"
        :is-open="isOpen"
        @pick="world.show"
        @toggle="world.unfolded.set($event, !isOpen($event))"
      />
      <PageList v-else :listed="pages" :current="current" excerpts @pick="world.show" />
      <button
        v-if="listing?.more && !tree && mayGrow"
        type="button"
        class="button small"
        @click="grow"
      >
        More matches
      </button>
      <p v-else-if="listing?.more" class="soft">Search to find the rest.</p>
      <p v-else-if="listing?.listed.length === 0" class="soft">
        {{
          query.search || query.tag || query.secret
            ? 'Nothing in the World matches.'
            : 'Nothing yet.'
        }}
      </p>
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
    <div class="row small soft only">
      <label class="check"><input v-model="query.secret" type="checkbox" /> Not all shown</label>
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
