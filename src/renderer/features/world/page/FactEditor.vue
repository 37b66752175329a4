<!-- Writing a fact in its place. The words are a draft until they are saved or discarded. -->
<script setup lang="ts">
import type { EditorView } from '@codemirror/view'
import { useDraft } from '../../../client/stores/drafts'
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { LIMITS } from '../../../../shared/game'
import { useMessages } from '../../../client/stores/messages'
import { useWorld } from '../../../client/stores/world'
import { keyCap } from '../../../ui/keys/shortcuts'
import { holdKeysDuring } from '../../../ui/keys/type-ahead'
import { isOneLine } from '../wording'
import type { FactForm } from './facts'

const props = defineProps<{
  draft: string
  label: string
  start: FactForm
  /** It was opened by a key or a click, and not by a draft that was left here. */
  focused: boolean
  save: (form: FactForm) => Promise<boolean>
  /** The table has had no hand in it, so it can be made a secret. */
  mayHide?: boolean
}>()
const emit = defineEmits<{ close: [] }>()
const world = useWorld()
const place = useTemplateRef<HTMLElement>('place')
const { form, clear } = useDraft(props.draft, props.start)
const isChanged = computed(
  () =>
    form.text.trim() !== props.start.text ||
    form.markdown !== props.start.markdown ||
    (form.secret !== props.start.secret && props.start.text !== ''),
)
let editor: EditorView | undefined
let isSending = false

function close(): void {
  clear()
  emit('close')
}

async function finish(): Promise<void> {
  if (isSending) return
  if (!isChanged.value) return close()
  if (form.text.length > LIMITS.text) {
    const most = LIMITS.text.toLocaleString('en')
    return useMessages().refuse(`A fact is ${most} characters at most. Make two of this one.`)
  }
  isSending = true
  isSending = await props.save({ ...form, text: form.text.trim() })
  if (isSending) close()
}

/** Words that have been typed stay here, to be finished later. */
function leave(): void {
  if (isChanged.value) place.value?.closest('main')?.focus()
  else close()
}

async function open(): Promise<void> {
  const { openEditor } = await import('./editor')
  if (!place.value) return
  editor = openEditor(place.value, {
    text: form.text,
    label: props.label,
    names: () => (form.markdown ? world.names : []),
    changed: (text) => (form.text = text),
    save: () => void finish(),
    leave,
  })
  if (props.focused) focus()
}

function focus(): void {
  editor?.focus()
  place.value?.parentElement?.scrollIntoView({ block: 'nearest' })
}

onMounted(() => holdKeysDuring(open()))
onUnmounted(() => editor?.destroy())
watch(
  () => props.focused,
  (now) => now && focus(),
)
// Another window may have the same draft open.
watch(
  () => form.text,
  (insert) => {
    const doc = editor?.state.doc
    if (doc && doc.toString() !== insert)
      editor?.dispatch({ changes: { from: 0, to: doc.length, insert } })
  },
)
</script>

<template>
  <div class="stack editing">
    <div ref="place" class="field place" :class="{ hush: form.secret }" />
    <div class="row small">
      <label v-if="mayHide" class="check"
        ><input v-model="form.secret" type="checkbox" /> Secret</label
      >
      <label v-if="!start.markdown" class="check"
        ><input v-model="form.markdown" type="checkbox" /> Markdown</label
      >
      <span class="soft grow"
        >{{ form.markdown ? 'Markdown. [[ links to a page.' : '' }}
        {{ isOneLine(form.text) ? '⇧Enter begins a line.' : '' }}</span
      >
      <button type="button" class="button small quiet" @click="close">
        {{ isChanged ? 'Discard' : 'Close' }}
      </button>
      <button type="button" class="button small primary" @click="finish">
        <kbd aria-hidden="true">{{ isOneLine(form.text) ? 'Enter' : keyCap('Ctrl+Enter') }}</kbd>
        Save
      </button>
    </div>
  </div>
</template>

<style scoped>
.editing {
  gap: 0.3rem;
}

.place {
  min-height: 2.6rem;
}

.place:focus-within {
  outline: 2px solid var(--brass);
  outline-offset: -1px;
}

.hush {
  border-style: dashed;
}

.place :deep(.cm-editor) {
  max-height: 50vh;
  outline: none;
}

.place :deep(.cm-scroller) {
  font: 1.125rem/1.35 var(--serif);
}

.place :deep(.cm-content) {
  caret-color: var(--ink);
  outline: none;
}

.place :deep(.cm-placeholder) {
  color: var(--soft);
}

.place :deep(.cm-tooltip) {
  border: 1px solid var(--edge);
  border-radius: 0.3rem;
  background: var(--raised);
}

.place :deep(.cm-tooltip.cm-tooltip-autocomplete > ul) {
  font: 1rem/1.5 var(--serif);
}

.place :deep(.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]) {
  background: var(--brass);
  color: var(--on-brass);
}
</style>
