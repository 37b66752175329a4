<!-- The finder: one search for actions, settings, screens, pages, people and entries. -->
<script setup lang="ts">
import { nextTick, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { useDialogs } from '../../../client/stores/dialogs'
import { useMessages } from '../../../client/stores/messages'
import { usePlaces } from '../../../client/stores/places'
import { rememberCaret } from '../../../ui/keys/focus'
import { keyCap, SHORTCUTS } from '../../../ui/keys/shortcuts'
import DialogFrame from '../../common/DialogFrame.vue'
import type { Action } from './action'
import { visibleActions } from './visible-actions'
import { useResults, type SearchResult } from './use-results'

const props = defineProps<{ actions: Action[] }>()
const dialogs = useDialogs()
const list = useTemplateRef<HTMLElement>('list')
const typed = ref('')
const cursor = ref(0)

const results = useResults(typed, [...visibleActions(props.actions), ...props.actions])

onUnmounted(rememberCaret())
watch(typed, () => {
  cursor.value = 0
  useMessages().clear()
})
watch(cursor, () => list.value?.children[cursor.value]?.scrollIntoView({ block: 'nearest' }))

function move(by: number): void {
  cursor.value = Math.max(0, Math.min(results.value.length - 1, cursor.value + by))
}

function close(): void {
  useMessages().clear()
  dialogs.isFinding = false
}

async function run(chosen: SearchResult | undefined): Promise<void> {
  if (!chosen) return
  if (chosen.obstacle) return useMessages().refuse(chosen.obstacle)
  close()
  await nextTick()
  if (chosen.where !== 'here' && !(await dialogs.leave())) return
  if (chosen.where === 'play') usePlaces().go('play')
  await nextTick()
  chosen.run()
}
</script>

<template>
  <DialogFrame title="Find anything" width="38rem" :dismiss="close">
    <input
      v-model="typed"
      class="field"
      data-answer
      role="combobox"
      aria-label="An action, a setting, a page, a person or an entry"
      aria-controls="found"
      aria-expanded="true"
      :aria-activedescendant="results.length > 0 ? `found-${cursor}` : undefined"
      placeholder="An action, a setting, a page, a person or an entry"
      maxlength="200"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="run(results[cursor])"
    />
    <ul id="found" ref="list" role="listbox" aria-label="Found" tabindex="0">
      <li
        v-for="(each, at) in results"
        :id="`found-${at}`"
        :key="each.id"
        class="row"
        :class="{ soft: each.obstacle }"
        role="option"
        :aria-selected="at === cursor"
        @click="run(each)"
      >
        <span class="one-line grow"
          >{{ each.label }}<span v-if="each.by" class="soft by">{{ each.by }}</span></span
        >
        <span v-if="each.obstacle" class="small aside">{{ each.obstacle }}</span>
        <kbd v-else-if="each.shortcut">{{ keyCap(SHORTCUTS[each.shortcut].keys) }}</kbd>
        <span v-else class="soft small aside">{{ each.kind }}</span>
      </li>
    </ul>
    <p v-if="results.length === 0" class="soft" role="status">Nothing matches.</p>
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

.by {
  margin-inline-start: 0.75rem;
}

.aside {
  flex: none;
}
</style>
