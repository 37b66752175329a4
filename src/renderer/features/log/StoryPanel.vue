<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { focusPrompt } from '../../ui/keys/focus'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useShortcut } from '../../ui/keys/use-shortcut'
import HandList from '../phones/HandList.vue'
import { useDialogs } from '../../client/stores/dialogs'
import ThreadList from '../play/threads/ThreadList.vue'
import UnwordedList from '../play/threads/UnwordedList.vue'
import GmPad from '../world/GmPad.vue'
import LogList from './LogList.vue'

const search = ref('')
const box = useTemplateRef<HTMLInputElement>('box')
useShortcut('search', () => box.value?.select())

function leave(): void {
  search.value = ''
  focusPrompt()
}

/** A filter picked by mouse would otherwise keep the focus, and swallow the next shortcut. */
function afterPick({ target }: Event): void {
  if (target instanceof HTMLSelectElement && target.matches(':hover')) focusPrompt()
}
</script>

<template>
  <aside
    class="story"
    aria-label="Log"
    @change="afterPick"
    @keydown.esc.prevent
    @keyup.esc="focusPrompt"
  >
    <HandList />
    <ThreadList />
    <UnwordedList />
    <GmPad />
    <div class="top">
      <h2 class="over">Log</h2>
      <input
        ref="box"
        v-model="search"
        class="field grow small"
        aria-label="Search the Log"
        placeholder="Search (F)"
        maxlength="200"
        @keydown.esc.prevent="leave"
        @keydown.enter.prevent="focusPrompt"
      />
      <KeyButton
        shortcut="recap"
        capless
        class="quiet"
        aria-label="Recap"
        @press="useDialogs().show({ name: 'recap' })"
        ><ScrollText :size="16"
      /></KeyButton>
    </div>
    <LogList :search="search" />
  </aside>
</template>

<style scoped>
.story {
  display: flex;
  flex-direction: column;
  gap: 0.45rem;
  min-height: 0;
}

.top {
  display: flex;
  align-items: center;
  gap: 0.3rem;
}

h2 {
  flex: none;
  color: var(--brass);
  font-size: 0.75rem;
}

.field {
  margin-left: 0.4rem;
  background: var(--ground);
}
</style>
