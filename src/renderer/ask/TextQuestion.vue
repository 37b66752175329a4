<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { vFocus } from '../keys/focus'
import KeyButton from '../keys/KeyButton.vue'
import { useAsking } from '../stores/asking'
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
watch(draft, (now) => useAsking().atStake(now.trim() !== '' && now !== props.text))

/** Past one line, the arrows are the caret's once a kind is picked: none must unhide a secret. */
const turnable = computed(() => filed.value === props.kind || /^.{0,70}$/.test(draft.value))

async function finish(): Promise<void> {
  if (sending) return
  sending = true
  if (await props.send(draft.value.trim(), filed.value)) emit('sent')
  else sending = false
}

function turn(event: KeyboardEvent, by: number): void {
  const kinds = Object.keys(props.kinds ?? {})
  if (kinds.length === 0 || !turnable.value || event.isComposing) return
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
      @keydown.down="turn($event, 1)"
      @keydown.up="turn($event, -1)"
    />
    <p v-if="advice" class="soft centred" role="status">{{ advice }}</p>
    <div v-if="kinds" class="row centred" role="group" aria-label="Kind">
      <kbd v-if="turnable" aria-hidden="true">↑↓</kbd>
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
