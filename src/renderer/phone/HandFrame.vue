<!-- What the forms of all raised hands share: their words, and sending them. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { HandCommand } from '../../shared/seats'
import { useTable } from '../stores/table'
import { draftOf, useDraft } from './drafts'
import FormCard from './FormCard.vue'
import { handDraft, stopWriting } from './hands'
import { lastWordsKey, raise } from './outbox'
import { options, seat } from './seat'
import WordsField from './WordsField.vue'

const props = defineProps<{
  draft: string
  title: string
  /** Null while a field is lacking. */
  command: HandCommand | null
  /** The label of its words, if it has any. */
  asks?: string
  /** Its words are what it is about, so the keyboard comes up at once. */
  wordy?: boolean
}>()
const { game } = useTable()
const text = useDraft(props.draft)('text', () => '')
const about = computed(() => handDraft(props.draft))
/** If the GM has brought it on meanwhile, the edit is a new hand. */
const edited = computed(() => seat.value?.hands.find(({ id }) => id === about.value?.edits))
const mayRaise = computed(() => {
  if (!about.value) return false
  const { hand, invite } = about.value
  if (invite !== undefined && invite !== game.tool?.id) return false
  return edited.value ? !edited.value.lapsed : options.value.hands.includes(hand)
})
const lastWords = computed(() => about.value && draftOf(lastWordsKey(about.value.hand))?.words)
</script>

<template>
  <FormCard
    :title="title"
    :draft="draft"
    :action="!mayRaise || !command ? undefined : edited ? 'Save' : 'Raise my hand'"
    closable
    @send="command && raise(command, draft, edited?.id)"
    @close="stopWriting"
  >
    <template #first><slot name="first" /></template>
    <template #instead>
      <p v-if="!mayRaise" class="soft grow">Not just now. Your words are kept.</p>
    </template>
    <WordsField v-if="asks" v-model="text" :label="asks" :first="wordy" />
    <slot />
    <button
      v-if="asks && !text && typeof lastWords === 'string'"
      type="button"
      class="button quiet soft"
      @click="text = lastWords"
    >
      Start from my last words
    </button>
  </FormCard>
</template>
