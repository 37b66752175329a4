<!-- One box for any action, page, person or entry. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { namedKey } from '../../../shared/links'
import { excerpt } from '../../../shared/prose'
import { folded } from '../../../shared/words'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useTable } from '../../client/stores/table'
import { useWorld } from '../../client/stores/world'
import { keyCap, SHORTCUTS, type ShortcutName } from '../../ui/keys/shortcuts'
import { pressShortcut } from '../../ui/keys/use-shortcut'
import DialogFrame from '../asking/DialogFrame.vue'
import { editEntry } from '../log/editing'

const MOST = 6

interface Found {
  id: string
  label: string
  what: string
  keys?: string
  open: () => unknown
}

/** `actions` are those that could be taken when the box was opened. */
const props = defineProps<{ actions: ShortcutName[] }>()
const dialogs = useDialogs()
const table = useTable()
const list = useTemplateRef<HTMLElement>('list')
const [typed, cursor] = [ref(''), ref(0)]
const search = (): { search: string; limit: number } | null =>
  typed.value.trim() ? { search: typed.value, limit: MOST } : null
const pages = useFetched('elements', search, { holds: true })
const entries = useFetched('log', search)

/** Each typed word begins a word of the label, so that "orl" finds Orla and not the World. */
function fits(label: string): boolean {
  const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? []
  const words = wordsOf(label)
  return wordsOf(typed.value).every((start) => words.some((word) => word.startsWith(start)))
}

const actions = computed((): Found[] =>
  [
    ...props.actions.map((name) => {
      const { does: label, keys } = SHORTCUTS[name]
      return { id: name, label, what: 'Action', keys, open: () => pressShortcut(name) }
    }),
    { id: 'rules', label: 'The rules', what: 'Help', open: () => dialogs.show({ name: 'rules' }) },
    {
      id: 'import',
      label: 'Import notes',
      what: 'Action',
      open: () => dialogs.show({ name: 'import' }),
    },
  ].filter(({ label }) => fits(label)),
)
/** Those that have the words in their name come before those that only say them. */
const listed = computed(() =>
  (pages.value?.ok ? pages.value.value.listed : []).toSorted(
    (a, b) => Number(fits(b.name)) - Number(fits(a.name)),
  ),
)
/** A fact is left to its page, if that has been found. */
const logged = computed(() =>
  (entries.value?.ok ? entries.value.value.entries : []).filter(
    ({ kind, element }) => kind !== 'fact' || !listed.value.some(({ id }) => id === element),
  ),
)
const found = computed((): Found[] => [
  ...actions.value,
  ...table.seats
    .filter(({ label }) => typed.value.trim() && fits(label))
    .map(({ id, label }) => ({
      id: `player ${id}`,
      label,
      what: 'Player',
      open: () => dialogs.show({ name: 'table' }),
    })),
  ...listed.value.map((page) => ({
    id: namedKey(page),
    label: page.name || excerpt(page.excerpt),
    what: page.is === 'character' || page.character ? 'Character' : 'Page',
    open: () => useWorld().show(page),
  })),
  ...logged.value.toReversed().map((entry) => ({
    id: `entry ${entry.id}`,
    label: [entry.headline, excerpt(entry.texts.find(({ text }) => text)?.text ?? '')]
      .filter(Boolean)
      .join(': '),
    what: `Session ${entry.session}`,
    open: () => editEntry(entry),
  })),
])

watch(typed, () => (cursor.value = 0))
watch(cursor, () => list.value?.children[cursor.value]?.scrollIntoView({ block: 'nearest' }))

function move(by: number): void {
  cursor.value = Math.max(0, Math.min(found.value.length - 1, cursor.value + by))
}

async function take(chosen: Found | undefined): Promise<void> {
  if (!chosen) return
  dialogs.close()
  await nextTick()
  chosen.open()
}
</script>

<template>
  <DialogFrame title="Find anything" width="38rem">
    <input
      v-model="typed"
      class="field"
      data-answer
      role="combobox"
      aria-label="An action, a page, a person or an entry"
      aria-controls="found"
      aria-expanded="true"
      :aria-activedescendant="found.length > 0 ? `found-${cursor}` : undefined"
      placeholder="An action, a page, a person or an entry"
      maxlength="200"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="take(found[cursor])"
    />
    <ul id="found" ref="list" role="listbox" aria-label="Found" tabindex="0">
      <li
        v-for="(each, at) in found"
        :id="`found-${at}`"
        :key="each.id"
        class="row"
        role="option"
        :aria-selected="at === cursor"
        @click="take(each)"
      >
        <span class="one-line grow">{{ each.label }}</span>
        <kbd v-if="each.keys">{{ keyCap(each.keys) }}</kbd>
        <span v-else class="soft small">{{ each.what }}</span>
      </li>
    </ul>
    <p v-if="found.length === 0" class="soft" role="status">Nothing matches.</p>
  </DialogFrame>
</template>

<style scoped>
ul {
  height: min(20rem, 50vh);
  overflow-y: auto;
}

li {
  flex-wrap: nowrap;
  padding: 0.35rem 0.6rem;
  border-radius: var(--radius);
  cursor: pointer;
}

li:hover,
[aria-selected='true'] {
  background: var(--glow);
}
</style>
