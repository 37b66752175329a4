<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Command } from '../../../shared/commands'
import type { Entry, EntryText } from '../../../shared/log'
import WritingField from '../../ui/fields/WritingField.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useDraft } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import DialogFrame from '../common/DialogFrame.vue'

const props = defineProps<{ entry: Entry }>()
const passages = [props.entry, ...props.entry.parts]
const lines = passages.flatMap(({ texts }) => texts)
/**
 * An amended Proposal's wording starts as a copy of the original, and is saved only if it is
 * changed.
 */
const isUnworded = ({ field, text }: EntryText): boolean =>
  field === 'wording' && !text && props.entry.outcome === 'amended'
const initialText = (line: EntryText): string =>
  isUnworded(line) ? (lines[0]?.text ?? '') : line.text
const first =
  lines.find(isUnworded) ??
  lines.find(({ text, field }) => !text && field === 'bonus') ??
  lines.find(({ text }) => !text) ??
  lines[0]
const { form, clear } = useDraft(`entry:${props.entry.id}`, {
  texts: Object.fromEntries(lines.map((line) => [line.field, initialText(line)])),
  gmOnly: props.entry.gmOnly,
  pinned: props.entry.pinned || !props.entry.gmOnly,
})

const isHeading = props.entry.kind === 'scene'
const fields = useTemplateRef<{ $el: HTMLTextAreaElement }[]>('fields')

// A scene's title is selected, as it is usually replaced whole, unless a draft of it was left.
onMounted(() => {
  if (isHeading && form.texts.text === first?.text) fields.value?.[0]?.$el.select()
})

async function save(): Promise<void> {
  const entry = props.entry.id
  const commands = lines.flatMap((line): Command[] => {
    const { field } = line
    const was = initialText(line)
    const text = (form.texts[field] ?? was).trim()
    return text === was.trim() ? [] : [{ type: 'editEntry', entry, field, text }]
  })
  const { gmOnly } = form
  const pinned = gmOnly && form.pinned && props.entry.kind === 'note'
  if (gmOnly !== props.entry.gmOnly || pinned !== props.entry.pinned) {
    commands.push({ type: 'flagEntry', entry, gmOnly, ...(gmOnly && { pinned }) })
  }
  if (commands.length > 0 && !(await useHost().play(...commands))) return
  clear()
  useDialogs().close()
}
</script>

<template>
  <DialogFrame :title="isHeading ? 'The scene’s title' : entry.headline" :leave="save">
    <template v-for="(passage, at) in passages" :key="at">
      <h3 v-if="at > 0" class="over part">{{ passage.headline }}</h3>
      <label v-for="line in passage.texts" :key="line.field" class="labelled">
        {{ line.label }}
        <WritingField
          ref="fields"
          :model-value="form.texts[line.field] ?? line.text"
          :data-answer="line === first || undefined"
          @update:model-value="form.texts[line.field] = $event"
          @enter="save"
        />
      </label>
    </template>
    <label v-if="entry.kind === 'note' && !entry.to" class="check"
      ><input v-model="form.gmOnly" type="checkbox" /> For the GM only</label
    >
    <label v-if="entry.kind === 'note' && !entry.to && form.gmOnly" class="check"
      ><input v-model="form.pinned" type="checkbox" /> On the GM’s pad</label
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
