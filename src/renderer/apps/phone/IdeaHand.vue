<!-- A Proposal or an Invite: about something new, or about an element of the World. -->
<script setup lang="ts">
import { computed } from 'vue'
import { ELEMENT_KIND_NAMES, LIMITS, type ElementKind } from '../../../shared/game'
import type { HandCommand } from '../../../shared/seats'
import { adviceOn } from '../../features/procedures/invite/wording'
import { useDraft } from './drafts'
import HandFrame from './HandFrame.vue'
import { player } from './seat'

const props = defineProps<{ draft: string; type: 'propose' | 'invite' }>()
const field = useDraft(props.draft)
const [text, name, element, called] = [
  field('text', () => ''),
  field('name', () => ''),
  field('element', () => ''),
  field('called', () => ''),
]
const kind = field<ElementKind>('kind', () => 'other')

const title = computed(() => {
  const what = props.type === 'propose' ? 'Your Proposal' : 'Your Invite'
  return called.value ? `${what} about ${called.value}` : what
})
const command = computed((): HandCommand => {
  const subject = element.value
    ? { player: player.value, element: element.value }
    : { player: player.value, kind: kind.value, name: name.value.trim() || undefined }
  return props.type === 'propose'
    ? { type: 'propose', ...subject, text: text.value.trim() }
    : { type: 'invite', ...subject, question: text.value.trim() }
})
</script>

<template>
  <HandFrame
    :draft="draft"
    :title="title"
    :command="command"
    :asks="type === 'propose' ? 'Your idea for the world' : 'Your question for the table'"
    wordy
  >
    <p v-if="type === 'invite' && adviceOn(text)" class="soft">{{ adviceOn(text) }}</p>
    <div v-if="!element" class="pair">
      <label class="labelled"
        >Its name · optional <input v-model="name" class="field" :maxlength="LIMITS.name"
      /></label>
      <label class="labelled"
        >Kind
        <select v-model="kind" class="field">
          <option v-for="(label, each) in ELEMENT_KIND_NAMES" :key="each" :value="each">
            {{ label }}
          </option>
        </select></label
      >
    </div>
  </HandFrame>
</template>
