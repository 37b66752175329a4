<!-- The words that go with an accept: a final wording, or a narration. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue'
import WritingField from '../ask/WritingField.vue'
import { vFocus } from '../keys/focus'
import { offerKey } from '../keys/layers'
import { ownsUndo } from '../keys/listen'
import { strokeOf, type Stroke } from '../keys/stroke'
import { isDeliberate, useShortcut } from '../keys/use-shortcut'
import { useDraft } from '../stores/draft'
import { MENDING_KEYS } from './face-typing'

defineProps<{ label: string; focused?: boolean }>()
const draft = useDraft()
const root = useTemplateRef<HTMLElement>('root')

useShortcut('write', () => root.value?.querySelector('textarea')?.focus())

/** Esc leaves the field, so that the shortcuts work. A second one cancels. */
function leave(): void {
  root.value?.closest('main')?.focus()
}

/** Until something is typed here, these keys are still for a slip in the faces. */
function backToDice(event: KeyboardEvent): void {
  if (draft.text || ownsUndo(event.target) || !MENDING_KEYS.includes(event.key)) return
  event.preventDefault()
  leave()
  offerKey(strokeOf(event))
}

function enter(stroke: Stroke): void {
  if (isDeliberate(stroke)) void draft.accept()
}
</script>

<template>
  <label ref="root" class="labelled closing">
    <span
      ><kbd class="outside" aria-hidden="true">W</kbd> {{ label }}
      <span class="inside" aria-hidden="true">· <kbd>Esc</kbd> leaves this field</span></span
    >
    <WritingField
      v-model="draft.text"
      v-focus="focused"
      placeholder="Optional: you can write it into the log later"
      @enter="enter"
      @keydown="backToDice"
      @keydown.esc.prevent="leave"
    />
  </label>
</template>

<style scoped>
.closing:focus-within .outside,
.closing:not(:focus-within) .inside {
  display: none;
}

/* While letters are text, the other buttons have no keys to show. */
:global(.closing:focus-within ~ .keys .button:not(.primary) kbd) {
  display: none;
}
</style>
