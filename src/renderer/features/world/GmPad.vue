<!-- What the GM has prepared. It stays above the log, and takes no room until there is something. -->
<script setup lang="ts">
import { Check, ChevronDown, ChevronRight, Eye, Pencil } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Entry } from '../../../shared/log'
import type { Pad } from '../../../shared/world'
import { note } from '../play/flows/writing'
import KeyButton from '../../ui/keys/KeyButton.vue'
import IconButton from '../../ui/fields/IconButton.vue'
import { useAsking } from '../../client/stores/asking'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import { steady } from '../../client/stores/steady'
import { useTable } from '../../client/stores/table'
import LinkedText from './LinkedText.vue'
import { useLimit } from './paging'

const table = useTable()
const asking = useAsking()
const { show } = useDialogs()
const unfolded = ref(true)
const { limit, mayGrow, grow } = useLimit(8)
const fetched = useFetched('pad', () => ({ limit: limit.value }))
const pad = steady((): Pad => (fetched.value?.ok ? fetched.value.value : { notes: [], more: 0 }))
const cast = computed(() =>
  table.game.characters.filter(({ secret, retired }) => secret && !retired),
)
const count = computed(() => pad.value.notes.length + pad.value.more + cast.value.length)

watch(
  () => table.game.sessions,
  () => (unfolded.value = true),
)

function textOf({ texts }: Entry): string {
  return texts[0]?.text ?? ''
}

function showNote(entry: Entry): void {
  show({
    name: 'show',
    what: { entry: entry.id },
    title: 'Show this note to the table?',
    body: [{ type: 'paragraph', children: [{ type: 'text', value: textOf(entry) }] }],
  })
}
</script>

<template>
  <section v-if="count > 0" class="above-log pad" aria-label="GM’s pad">
    <div class="row">
      <h2 class="grow">
        <button
          type="button"
          class="row over fold"
          :aria-expanded="unfolded"
          @click="unfolded = !unfolded"
        >
          <component :is="unfolded ? ChevronDown : ChevronRight" :size="13" /> GM’s pad ·
          {{ count }}
        </button>
      </h2>
      <KeyButton
        shortcut="pad"
        class="quiet small"
        :disabled="!!asking.question"
        @press="asking.start(() => note(true))"
        >Jot</KeyButton
      >
    </div>
    <ul v-if="unfolded">
      <li v-for="entry in pad.notes" :key="entry.id">
        <p class="grow written few-lines" :title="textOf(entry)">
          <LinkedText :text="textOf(entry)" />
        </p>
        <IconButton
          :icon="Pencil"
          label="Edit this note"
          title="Edit"
          @click="show({ name: 'entry', entry })"
        />
        <IconButton
          :icon="Check"
          label="Take it off the pad"
          title="Done: take it off the pad. It stays in the log."
          @click="useHost().play({ type: 'flagEntry', entry: entry.id, pinned: false })"
        />
        <IconButton :icon="Eye" label="Show" @click="showNote(entry)" />
      </li>
      <li v-for="{ id, label } in cast" :key="id">
        <p class="grow written">
          <b>{{ label }}</b> <span class="soft">· ready to roll</span>
        </p>
        <IconButton
          :icon="Eye"
          label="Show"
          @click="
            show({ name: 'show', what: { character: id }, title: `Show ${label} to the table?` })
          "
        />
      </li>
      <li v-if="pad.more > 0 && mayGrow" class="small">
        <button type="button" class="button small quiet" @click="grow">{{ pad.more }} older</button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.pad {
  border-color: var(--edge);
}

.fold {
  gap: 0.2rem;
  min-height: 1.625rem;
}

li {
  display: flex;
  align-items: start;
  padding-block: 0.2rem;
  border-top: 1px solid var(--line);
}

.written {
  --lines: 3;
  font-size: 1rem;
  white-space: normal;
}
</style>
