<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { vFocus } from '../keys/focus'
import KeyButton from '../keys/KeyButton.vue'
import { useMessages } from '../stores/messages'
import type { Heading } from './choice'
import QuestionFrame from './QuestionFrame.vue'
import WritingField from './WritingField.vue'

const props = defineProps<{
  heading: Heading
  text?: string
  placeholder?: string
  /** What it may be filed as, and what it is to begin with. */
  kinds?: Record<string, string>
  kind?: string
  advise?: (text: string) => string
  /** Plays the text. If that is refused, the question stays, and so do the words. */
  send: (text: string, kind: string | undefined) => Promise<boolean> | boolean
}>()
const emit = defineEmits<{ sent: [] }>()

const draft = ref(props.text ?? '')
const filed = shallowRef(props.kind)
const advice = computed(() => props.advise?.(draft.value))
let sending = false
let warnedOf = draft.value

async function finish(): Promise<void> {
  if (sending) return
  sending = true
  if (await props.send(draft.value.trim(), filed.value)) emit('sent')
  else sending = false
}

/** Nothing has been saved yet, so an undo could not bring the words back. */
function warn(event: KeyboardEvent): void {
  if (draft.value === warnedOf || !draft.value.trim()) return
  event.preventDefault()
  warnedOf = draft.value
  useMessages().refuse('Press Esc again to drop what you have written.')
}

function turn(event: KeyboardEvent, by: number): void {
  const kinds = Object.keys(props.kinds ?? {})
  if (kinds.length === 0 || event.isComposing) return
  event.preventDefault()
  filed.value = kinds.at((kinds.indexOf(filed.value ?? '') + by) % kinds.length)
}
</script>

<template>
  <QuestionFrame :heading="heading">
    <WritingField
      v-model="draft"
      v-focus
      data-answer
      class="answer"
      :aria-label="heading.title"
      :placeholder="placeholder ?? 'Optional: you can write it into the log later'"
      @enter="finish"
      @keydown.esc="warn"
      @keydown.down="turn($event, 1)"
      @keydown.up="turn($event, -1)"
    />
    <p v-if="advice" class="soft centred" role="status">{{ advice }}</p>
    <div v-if="kinds" class="row centred" role="group" aria-label="Kind">
      <kbd aria-hidden="true">↑↓</kbd>
      <button
        v-for="(name, each) in kinds"
        :key="each"
        type="button"
        class="button small"
        :aria-pressed="each === filed"
        @click="filed = each"
      >
        {{ name }}
      </button>
    </div>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="finish">Go on</KeyButton>
    </template>
  </QuestionFrame>
</template>

<style scoped>
.answer {
  min-height: 4.5rem;
  padding: 0.6rem 0.8rem;
  font-size: 1.25rem;
}
</style>
