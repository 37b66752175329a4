<!-- Words for a roll that is open already. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../client/stores/table'
import { useDraft } from './drafts'
import FormCard from './FormCard.vue'
import { play } from './outbox'
import WordsField from './WordsField.vue'

/** It shares its draft with the row's own form, so words survive the GM opening the row first. */
const props = defineProps<{ character: string; draft: string }>()
const table = useTable()
const field = useDraft(props.draft)
const said = computed(() => table.rollOf(props.character)?.text ?? '')
const text = field('text', () => said.value)
const isOpen = field('open', () => text.value !== said.value)
const title = computed(() => `What ${table.characterName(props.character)} does`)
</script>

<template>
  <FormCard
    v-if="isOpen"
    :title="title"
    :draft="draft"
    action="Say it"
    closable
    @send="play({ type: 'describe', character, text: text.trim() }, draft)"
    @close="isOpen = false"
  >
    <WordsField v-model="text" label="In your words" first />
  </FormCard>
  <button v-else type="button" class="button" @click="isOpen = true">{{ title }}…</button>
</template>
