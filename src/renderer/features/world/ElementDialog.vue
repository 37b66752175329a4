<script setup lang="ts">
import { computed } from 'vue'
import { ELEMENT_KIND_NAMES, LIMITS } from '../../../shared/game'
import type { WikiPage, WorldElement } from '../../../shared/world'
import WritingField from '../../ui/fields/WritingField.vue'
import DialogFrame from '../asking/DialogFrame.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useDraft } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'

const props = defineProps<{ page: WikiPage; element: WorldElement }>()
const { id: element, name, aliases, kind, retired, secret } = props.element
const was = {
  name,
  aliases: aliases.join(', '),
  wording: props.page.rewordable,
  kind,
  retired,
  secret,
}
const { form, clear } = useDraft(`element:${element}`, { ...was, keepsName: true })
const renamed = computed(() => name !== '' && form.name.trim() !== name)

async function save(): Promise<void> {
  const typed =
    form.aliases === was.aliases ? aliases : form.aliases.split(',').map((each) => each.trim())
  const kept = renamed.value && form.keepsName && form.name.trim() ? [name] : []
  const changes = {
    ...(form.name.trim() !== name && { name: form.name }),
    ...((typed !== aliases || kept.length > 0) && { aliases: [...typed, ...kept].filter(Boolean) }),
    ...(form.wording !== was.wording && { text: form.wording.trim() }),
    ...(form.kind !== kind && { kind: form.kind }),
    ...(form.retired !== retired && { retired: form.retired }),
    ...(form.secret && !secret && { secret: true }),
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
  <DialogFrame title="Edit the World" width="40rem" :leave="save">
    <div class="pair">
      <label class="labelled"
        >Name
        <input
          v-model="form.name"
          class="field"
          data-answer
          :maxlength="LIMITS.name"
          @keydown.enter.prevent="save"
      /></label>
      <label class="labelled">
        Kind
        <select v-model="form.kind" class="field">
          <option v-for="(label, each) in ELEMENT_KIND_NAMES" :key="each" :value="each">
            {{ label }}
          </option>
        </select>
      </label>
    </div>
    <label v-if="renamed" class="check"
      ><input v-model="form.keepsName" type="checkbox" /> Keep “{{ name }}” as an alias, so that it
      still links</label
    >
    <label class="labelled"
      >Aliases, with commas between
      <input v-model="form.aliases" class="field" @keydown.enter.prevent="save"
    /></label>
    <label class="labelled">
      Reword it. That makes one fact of all but its secrets; the old ones stay in its history.
      <WritingField v-model="form.wording" @enter="save" />
    </label>
    <label class="check"
      ><input v-model="form.retired" type="checkbox" /> Retired: no longer part of the World</label
    >
    <label v-if="page.concealable && !secret" class="check"
      ><input v-model="form.secret" type="checkbox" /> Secret: hidden from the table until you
      reveal it</label
    >
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="save">Save</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 2fr 1fr;
  gap: 0.7rem;
}
</style>
