<script setup lang="ts">
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import type { Filing } from '../../../shared/world/filing'
import { folded } from '../../../shared/text/words'
import { useQuestions } from '../../client/stores/questions'
import { useDraft, useDrafts } from '../../client/stores/drafts'
import { OPEN_QUESTION, type Heading } from '../../ui/fields/choice'
import PickOne from '../../ui/fields/PickOne.vue'
import WritingField from '../../ui/fields/WritingField.vue'
import { vFocus } from '../../ui/keys/focus'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { nextIn } from '../../ui/next-in'
import FilingChoices from '../world/filing/FilingChoices.vue'
import { useFiling } from '../world/filing/use-filing'
import { dropLeftover, saveLeftover, leftover } from './leftovers'
import { mergeText } from './merge-text'
import QuestionFrame from './QuestionFrame.vue'
import type { TextOptions } from './text-options'

const MAX_OFFERS = 8

const props = defineProps<
  TextOptions & {
    heading: Heading
    /** Plays the text. If that is refused, the question stays open with its text. */
    send: (text: string, kind: string | undefined, filing?: Filing) => Promise<boolean> | boolean
  }
>()
const emit = defineEmits<{ sent: [] }>()

const drafts = useDrafts()
const said = computed(() => props.said?.() ?? '')
const leftoverText = props.leftovers?.map(leftover).find(Boolean)
const { form, clear } = useDraft(props.draft, {
  text: said.value || (leftoverText ?? ''),
  base: said.value,
  kind: props.kind,
  filed: '',
})
const { filings, filing } = useFiling(form, props.reach)
const advice = computed(() => props.advise?.(form.text))
const offered = computed(() =>
  (props.offers ?? [])
    .filter((each) => folded(each).includes(folded(form.text.trim())))
    .slice(0, MAX_OFFERS),
)
let isSending = false

function mergeGameText(): void {
  if (isSending || said.value === form.base) return
  Object.assign(form, { text: mergeText(form.text, form.base, said.value), base: said.value })
}
watch(said, mergeGameText, { immediate: true })
watch(
  () => form.text,
  (now) =>
    useQuestions().registerDraft(![said.value, leftoverText, ''].includes(now.trim()), discard),
  { immediate: true },
)

const field = useTemplateRef<{ $el: HTMLTextAreaElement }>('field')
const isUntouched = (): boolean => props.isSelected && form.text === said.value

/** The key that asked this question may still be held down. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && isUntouched()) event.preventDefault()
}

onMounted(() => {
  // The text is selected, so that typing replaces it.
  if (form.text === leftoverText || props.isSelected) field.value?.$el.select()
  if (props.open) drafts.set(OPEN_QUESTION, JSON.stringify(props.open))
})
onUnmounted(() => {
  if (drafts.get(OPEN_QUESTION) === JSON.stringify(props.open)) drafts.set(OPEN_QUESTION, null)
})

function discard(): void {
  const key = props.leftovers?.at(-1)
  if (key && form.text !== said.value) saveLeftover(key, form.text)
  clear()
}

/** Once a kind is chosen and the text is longer than a line, ↑ and ↓ move the caret instead. */
const arrowsChangeKind = computed(() => form.kind === props.kind || /^.{0,70}$/.test(form.text))

async function finish(): Promise<void> {
  if (isSending) return
  isSending = true
  isSending = await props.send(form.text.trim(), form.kind, filing.value)
  if (!isSending) return mergeGameText()
  if (!props.keepsDraft) clear()
  props.leftovers?.forEach(dropLeftover)
  emit('sent')
}

function pick(offer: string): Promise<void> {
  form.text = offer
  return finish()
}

function cycleKind(event: KeyboardEvent, by: number): void {
  const kinds = Object.keys(props.kinds ?? {})
  if (kinds.length === 0 || filing.value?.element || !arrowsChangeKind.value) return
  event.preventDefault()
  if (props.onAboveFirst && by < 0 && form.kind === kinds[0]) {
    const { text } = form
    clear()
    return props.onAboveFirst(text)
  }
  form.kind = nextIn(kinds, form.kind, by)
}
</script>

<template>
  <QuestionFrame :heading="{ ...heading, hint: hints?.[form.kind ?? ''] ?? heading.hint }">
    <WritingField
      ref="field"
      v-model="form.text"
      v-focus
      data-answer
      data-waits-for-words
      class="answer"
      :aria-label="heading.title"
      :placeholder="placeholder ?? 'Optional: you can write it into the log later'"
      @enter="finish"
      @keydown="ignoreHeldKey"
      @keydown.down="cycleKind($event, 1)"
      @keydown.up="cycleKind($event, -1)"
    />
    <div v-if="offered.length > 0" class="row centred" role="group" aria-label="Used before">
      <span class="soft small" aria-hidden="true">Used before</span>
      <button
        v-for="offer in offered"
        :key="offer"
        type="button"
        class="button"
        @click="pick(offer)"
      >
        {{ offer }}
      </button>
    </div>
    <FilingChoices v-if="reach" :filings="filings" :chosen="filing" @pick="form.filed = $event" />
    <p v-if="advice" class="soft centred" role="status">{{ advice }}</p>
    <PickOne
      v-if="kinds && !filing?.element"
      v-model="form.kind"
      class="centred"
      small
      label="Kind"
      :choices="Object.entries(kinds)"
    >
      <kbd v-if="arrowsChangeKind" aria-hidden="true">↑↓</kbd></PickOne
    >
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
