<!-- Words that are told from the dice: an assister's, or those of a Deus Ex Machina's caller. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { SeatNarration } from '../../../shared/seats'
import { useTable } from '../../client/stores/table'
import { useDraft } from './drafts'
import FormCard from './FormCard.vue'
import { play } from './outbox'
import WordsField from './WordsField.vue'

const props = defineProps<{ narration: SeatNarration }>()
const { activity } = props.narration
const draft = `${activity} narration`
const field = useDraft(draft)
const text = field('text', () => props.narration.text)
/** It opens by itself only while the table is waiting for it. */
const isOpen = field('open', () => {
  const { text: said, logged } = props.narration
  return text.value !== said || (!said && !logged)
})
const title = computed(() => {
  const { assist } = props.narration
  if (!assist) return 'Narrate your Deus Ex Machina'
  const [who, whom] = [assist.character, assist.target].map(useTable().characterName)
  return `Say how ${who} ${assist.hinder ? 'hinders' : 'helps'} ${whom}`
})
</script>

<template>
  <FormCard
    v-if="isOpen"
    :title="title"
    :draft="draft"
    action="Say it"
    closable
    @send="play({ type: 'narrate', activity, text: text.trim() }, draft)"
    @close="isOpen = false"
  >
    <WordsField v-model="text" label="In your words, or just say it aloud" />
  </FormCard>
  <button v-else type="button" class="button" @click="isOpen = true">{{ title }}…</button>
</template>
