<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { Command } from '../../shared/commands'
import type { Entry } from '../../shared/log'
import WritingField from '../ask/WritingField.vue'
import KeyButton from '../keys/KeyButton.vue'
import { useDialogs } from '../stores/dialogs'
import { useHost } from '../stores/host'
import DialogFrame from './DialogFrame.vue'

const props = defineProps<{ entry: Entry }>()
const passages = reactive(
  [props.entry, ...props.entry.parts].map(({ headline, texts }) => ({
    headline,
    lines: texts.map((line) => ({ ...line, draft: line.text })),
  })),
)
const lines = passages.flatMap((passage) => passage.lines)
const first = lines.find(({ text }) => !text) ?? lines[0]
const gmOnly = ref(props.entry.gmOnly)

async function save(): Promise<void> {
  const entry = props.entry.id
  const commands = lines
    .filter(({ text, draft }) => draft.trim() !== text.trim())
    .map(({ field, draft }): Command => ({ type: 'editEntry', entry, field, text: draft.trim() }))
  if (gmOnly.value !== props.entry.gmOnly)
    commands.push({ type: 'flagEntry', entry, gmOnly: gmOnly.value })
  if (commands.length === 0 || (await useHost().play(...commands))) useDialogs().close()
}
</script>

<template>
  <DialogFrame :title="entry.headline" :leave="save">
    <template v-for="(passage, at) in passages" :key="at">
      <h3 v-if="at > 0" class="over part">{{ passage.headline }}</h3>
      <label v-for="line in passage.lines" :key="line.field" class="labelled">
        {{ line.label }}
        <WritingField
          v-model="line.draft"
          :data-answer="line === first || undefined"
          @enter="save"
        />
      </label>
    </template>
    <label v-if="entry.kind === 'note'" class="check"
      ><input v-model="gmOnly" type="checkbox" /> For the GM only</label
    >
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="save">Save</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
.part {
  padding-top: 0.7rem;
  border-top: 1px solid var(--line);
}
</style>
