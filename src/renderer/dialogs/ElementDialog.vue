<script setup lang="ts">
import { ELEMENT_KIND_NAMES } from '../../shared/game'
import type { WorldElement } from '../../shared/log'
import WritingField from '../ask/WritingField.vue'
import KeyButton from '../keys/KeyButton.vue'
import { useDialogs } from '../stores/dialogs'
import { useDraft } from '../stores/drafts'
import { useHost } from '../stores/host'
import DialogFrame from './DialogFrame.vue'

const props = defineProps<{ element: WorldElement }>()
const { id: element, wording, kind, retired } = props.element
const { form: draft, clear } = useDraft(`element:${element}`, { wording, kind, retired })

async function save(): Promise<void> {
  const changes = {
    ...(draft.wording !== wording && { text: draft.wording.trim() }),
    ...(draft.kind !== kind && { kind: draft.kind }),
    ...(draft.retired !== retired && { retired: draft.retired }),
  }
  if (
    Object.keys(changes).length === 0 ||
    (await useHost().play({ type: 'editElement', element, ...changes }))
  ) {
    clear()
    useDialogs().close()
  }
}
</script>

<template>
  <DialogFrame title="Edit the World" :leave="save">
    <p class="soft">This costs no dice, and the log says that the GM did it.</p>
    <label class="labelled"
      >Wording <WritingField v-model="draft.wording" data-answer @enter="save"
    /></label>
    <label class="labelled">
      Kind
      <select v-model="draft.kind" class="field">
        <option v-for="(name, each) in ELEMENT_KIND_NAMES" :key="each" :value="each">
          {{ name }}
        </option>
      </select>
    </label>
    <label class="check"
      ><input v-model="draft.retired" type="checkbox" /> Retired: no longer part of the World</label
    >
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="save">Save</KeyButton>
    </template>
  </DialogFrame>
</template>
