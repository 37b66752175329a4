<!-- What the GM has prepared. It stays above the log, and takes no room until there is something. -->
<script setup lang="ts">
import { Check, ChevronDown, ChevronRight, Eye, Pencil } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { counted } from '../../../shared/words'
import type { Pad, PadItem } from '../../../shared/world'
import { note } from '../play/flows/writing'
import KeyButton from '../../ui/keys/KeyButton.vue'
import IconButton from '../../ui/fields/IconButton.vue'
import { useAsking } from '../../client/stores/asking'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import { steady } from '../../client/stores/steady'
import { useTable } from '../../client/stores/table'
import { useWorld } from '../../client/stores/world'
import LinkedText from './LinkedText.vue'
import { useLimit } from './paging'

const table = useTable()
const asking = useAsking()
const world = useWorld()
const { show } = useDialogs()
const unfolded = ref(true)
const { limit, mayGrow, grow } = useLimit(8)
const fetched = useFetched('pad', () => ({ limit: limit.value }))
const pad = steady((): Pad =>
  fetched.value?.ok ? fetched.value.value : { items: [], more: 0, imported: 0 },
)
const cast = computed(() =>
  table.game.characters.filter(({ secret, retired }) => secret && !retired),
)
const count = computed(() => pad.value.items.length + pad.value.more + cast.value.length)

watch(
  () => table.game.sessions,
  () => (unfolded.value = true),
)

function reveal({ is, id, title, text }: PadItem): void {
  if (is === 'element') show({ name: 'revealPage', id })
  else show({ name: 'reveal', what: { entry: id }, title, lines: [text] })
}
</script>

<template>
  <section v-if="count + pad.imported > 0" class="above-log pad" aria-label="GM’s pad">
    <div class="row">
      <h2 class="grow">
        <button
          type="button"
          class="row over fold"
          :aria-expanded="unfolded"
          @click="unfolded = !unfolded"
        >
          <component :is="unfolded ? ChevronDown : ChevronRight" :size="13" /> GM’s pad ·
          {{ count + pad.imported }}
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
      <li v-for="item in pad.items" :key="`${item.is} ${item.id}`">
        <p class="grow written few-lines" :title="item.text">
          <b v-if="item.title"><LinkedText :text="item.title" /> · </b
          ><LinkedText :text="item.text" :own="item.element ?? undefined" />
        </p>
        <template v-if="item.entry">
          <IconButton
            :icon="Pencil"
            label="Edit this note"
            title="Edit"
            @click="show({ name: 'entry', entry: item.entry })"
          />
          <IconButton
            :icon="Check"
            label="Take it off the pad"
            title="Done: take it off the pad. It stays in the log."
            @click="useHost().play({ type: 'flagEntry', entry: item.id, pinned: false })"
          />
        </template>
        <IconButton :icon="Eye" label="Reveal" @click="reveal(item)" />
      </li>
      <li v-for="{ id, label } in cast" :key="id">
        <p class="grow written">
          <b>{{ label }}</b> <span class="soft">· ready to roll</span>
        </p>
        <IconButton
          :icon="Eye"
          label="Reveal"
          @click="show({ name: 'reveal', what: { character: id }, title: label, lines: [] })"
        />
      </li>
      <li v-if="pad.more + pad.imported > 0" class="small">
        <button
          v-if="pad.more > 0 && mayGrow"
          type="button"
          class="button small quiet"
          @click="grow"
        >
          {{ pad.more }} older
        </button>
        <button
          v-if="pad.imported > 0"
          type="button"
          class="button small quiet"
          @click="world.show()"
        >
          {{ counted(pad.imported, 'imported secret') }}, in the World
        </button>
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
