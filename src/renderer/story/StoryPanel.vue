<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { focusPrompt } from '../keys/focus'
import { useShortcut } from '../keys/use-shortcut'
import ThreadList from '../threads/ThreadList.vue'
import LogList from './LogList.vue'
import WorldList from './WorldList.vue'

const TABS = ['Log', 'World'] as const
const tab = ref<(typeof TABS)[number]>('Log')
const search = ref('')
const box = useTemplateRef<HTMLInputElement>('box')

function searchIn(wanted: typeof tab.value): void {
  tab.value = wanted
  box.value?.select()
}
useShortcut('search', () => searchIn('Log'))
useShortcut('world', () => searchIn('World'))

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
    aria-label="Log and World"
    @change="afterPick"
    @keydown.esc.prevent
    @keyup.esc="focusPrompt"
  >
    <ThreadList />
    <h2 class="unseen">{{ tab }}</h2>
    <div class="top">
      <button
        v-for="each in TABS"
        :key="each"
        type="button"
        class="over tab"
        :aria-pressed="tab === each"
        @click="tab = each"
      >
        {{ each }}
      </button>
      <input
        ref="box"
        v-model="search"
        class="field grow small"
        :aria-label="`Search the ${tab}`"
        :placeholder="tab === 'Log' ? 'Search (F)' : 'Search (⇧F)'"
        maxlength="200"
        @keydown.esc.prevent="leave"
        @keydown.enter.prevent="focusPrompt"
      />
    </div>
    <LogList v-if="tab === 'Log'" :search="search" />
    <WorldList v-else :search="search" />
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
  gap: 0.3rem;
}

.tab {
  flex: none;
  padding-inline: 0.55rem;
  border-bottom: 2px solid transparent;
  font-size: 0.75rem;
}

.tab[aria-pressed='true'] {
  border-color: var(--brass);
  color: var(--brass);
}

.field {
  margin-left: 0.4rem;
  background: var(--ground);
}
</style>
