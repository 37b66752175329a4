<script setup lang="ts">
import { watch } from 'vue'
import { LIMITS } from '../../../../shared/game'
import type { OutsideRoll } from '../../../../shared/procedures/deus'
import { useQuestions } from '../../../client/stores/questions'
import { useDraft } from '../../../client/stores/drafts'
import { useMessages } from '../../../client/stores/messages'
import { vFocus } from '../../../ui/keys/focus'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import QuestionFrame from '../../questions/QuestionFrame.vue'
import { castAndPages } from '../../play/flows/cast'
import { readOutsideLine } from '../quick-line/outside-line'
import { whoseRoll } from '../quick-line/outside-roller'

/** `missed` says why the log's latest roll is out of reach. */
const props = defineProps<{ missed: string | null }>()
const emit = defineEmits<{ answer: [roll: OutsideRoll] }>()
const { form, clear } = useDraft('deus:outside', {
  value: '',
  target: '',
  under: false,
  who: '',
  text: '',
})
watch(
  () => form.text,
  (text) => useQuestions().registerDraft(text.trim() !== '', clear),
  { immediate: true },
)

const heading = {
  over: 'Deus Ex Machina',
  title: 'What did the other game’s roll show?',
  hint: props.missed
    ? `${props.missed} Only another game’s roll can be shifted now.`
    : 'With no target, you say afterwards whether it helped.',
}

function send(): void {
  const value = form.value.trim()
  const target = form.target.trim()
  if (!/\p{Nd}/u.test(value)) return useMessages().refuse('The roll must be a whole number.')
  if (/^\P{Nd}+$/u.test(target))
    return useMessages().refuse('The target must be a whole number, or empty.')
  // A modifier in the target's field can only belong to the target.
  const needed = target.replace(/\s+(?=[-+]|plus|minus)/gi, '')
  // The quick line's parser adds up sums, and accepts a whole line in the first field.
  const line = target ? `${value} ${form.under ? 'under' : 'vs'} ${needed}` : value
  const read = readOutsideLine(line, castAndPages())
  if (!read.ok) return useMessages().refuse(read.message)
  const whose = whoseRoll(castAndPages(), form.who.split(/\s+/).filter(Boolean))
  if (!whose.ok) return useMessages().refuse(whose.message)
  const { rest, character, who } = whose.value
  const known = character ? { character } : who ? { who } : {}
  const roller = rest.length > 0 ? { who: form.who.trim() } : known
  const text = form.text.trim()
  emit('answer', { ...read.value, ...roller, ...(text && { text }) })
}
</script>

<template>
  <QuestionFrame :heading="heading">
    <div class="row centred fields" @keydown.enter.prevent="send">
      <label class="labelled"
        >Roll
        <input v-model="form.value" v-focus data-answer class="field" inputmode="numeric" size="8"
      /></label>
      <label class="labelled"
        >Target <input v-model="form.target" class="field" inputmode="numeric" size="8"
      /></label>
      <label class="check"
        ><input v-model="form.under" type="checkbox" /> That game rolls under</label
      >
    </div>
    <div class="row centred fields" @keydown.enter.prevent="send">
      <label class="labelled"
        >Whose · optional
        <input v-model="form.who" class="field" size="14" :maxlength="LIMITS.name"
      /></label>
      <label class="labelled grow"
        >What for · optional <input v-model="form.text" class="field" :maxlength="LIMITS.text"
      /></label>
    </div>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="send">Go on</KeyButton>
    </template>
  </QuestionFrame>
</template>

<style scoped>
.fields {
  align-items: end;
  gap: 0.8rem;
}
</style>
