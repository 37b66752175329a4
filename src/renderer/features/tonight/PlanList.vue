<!-- The pages that are still to be played, in order. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp, Play, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import IconButton from '../../ui/fields/IconButton.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'

const MOST_OFFERED = 6

const host = useHost()
const { game } = useTable()
const search = ref('')
const ids = computed(() => game.tonight.plan.map(({ id }) => id))
const found = useFetched(
  'elements',
  () => (search.value.trim() ? { search: search.value, limit: 30 } : null),
  {
    holds: true,
  },
)
const offered = computed(() =>
  (found.value?.ok ? found.value.value.listed : [])
    .filter(({ is, id, name }) => is === 'element' && name && !ids.value.includes(id))
    .slice(0, MOST_OFFERED),
)

function save(elements: string[]): Promise<boolean> {
  return host.play({ type: 'setPlan', elements })
}

async function add(id: string | undefined): Promise<void> {
  if (id && (await save([...ids.value, id]))) search.value = ''
}

function shift(at: number, by: number): void {
  void save(ids.value.toSpliced(at, 1).toSpliced(at + by, 0, ids.value[at] ?? ''))
}

async function start(element: string): Promise<void> {
  if (await host.play({ type: 'scene', element })) useDialogs().close()
}
</script>

<template>
  <ol v-if="ids.length > 0" aria-label="The plan">
    <li v-for="({ id, name }, at) in game.tonight.plan" :key="id" class="row">
      <span class="soft">{{ at + 1 }}</span>
      <span class="written one-line grow" dir="auto">{{ name }}</span>
      <IconButton
        v-if="game.session"
        :icon="Play"
        :label="`Start ${name}`"
        title="Start it now"
        @click="start(id)"
      />
      <IconButton
        :icon="ArrowUp"
        :label="`Move ${name} up`"
        title="Earlier"
        :disabled="at === 0"
        @click="shift(at, -1)"
      />
      <IconButton
        :icon="ArrowDown"
        :label="`Move ${name} down`"
        title="Later"
        :disabled="at === ids.length - 1"
        @click="shift(at, 1)"
      />
      <IconButton
        :icon="X"
        :label="`Remove ${name}`"
        title="Take it out of the plan"
        @click="save(ids.toSpliced(at, 1))"
      />
    </li>
  </ol>
  <input
    v-model="search"
    class="field"
    data-answer
    aria-label="Add a page to the plan"
    placeholder="+ A page of the World: type its name"
    maxlength="200"
    @keydown.enter.prevent="add(offered[0]?.id)"
  />
  <div v-if="search.trim() && found" class="row small">
    <button
      v-for="({ id, name }, at) in offered"
      :key="id"
      type="button"
      class="button small"
      :class="{ primary: at === 0 }"
      @click="add(id)"
    >
      {{ name }}
    </button>
    <span v-if="offered.length === 0" class="soft"
      >No other page matches. Write it in the World first.</span
    >
  </div>
</template>

<style scoped>
li {
  flex-wrap: nowrap;
}
</style>
