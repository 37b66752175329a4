<script setup lang="ts">
import { computed } from 'vue'
import type { Command } from '../../../shared/commands'
import { ELEMENT_KIND_NAMES, LIMITS } from '../../../shared/game'
import type { ToldElement, WikiPage } from '../../../shared/world'
import { useDialogs } from '../../client/stores/dialogs'
import { useDraft } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import { useWorld } from '../../client/stores/world'
import KeyButton from '../../ui/keys/KeyButton.vue'
import DialogFrame from '../asking/DialogFrame.vue'
import { merging } from './namesakes'

const props = defineProps<{ page: WikiPage; element: ToldElement }>()
const { id: element, name, aliases, tags, kind, retired, secret } = props.element
const world = useWorld()
const was = {
  name,
  aliases: aliases.join(', '),
  tags: tags.join(', '),
  autoLink: !props.page.about.unlinked,
  kind,
  retired,
  secret,
}
const { form, clear } = useDraft(`element:${element}`, { ...was, keepsName: true, merges: true })
const renamed = computed(() => name !== '' && form.name.trim() !== name)
const twin = computed(() => {
  const other = form.name.trim() === name ? undefined : world.namesake(form.name, element)
  const areTwoPeople = props.element.character && (other?.character ?? other?.is === 'character')
  return areTwoPeople ? undefined : other
})
const listed = (typed: string): string[] =>
  typed
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean)

async function save(): Promise<void> {
  const into = form.merges ? twin.value : undefined
  const typed = form.aliases === was.aliases ? aliases : listed(form.aliases)
  const kept = renamed.value && !into && form.keepsName && form.name.trim() ? [name] : []
  const changes = {
    ...(form.name.trim() !== name && !into && { name: form.name }),
    ...((typed !== aliases || kept.length > 0) && { aliases: [...typed, ...kept].filter(Boolean) }),
    ...(form.tags !== was.tags && {
      tags: listed(form.tags).map((tag) => tag.replace(/^#(?=.)/, '')),
    }),
    ...(form.autoLink !== was.autoLink && { autoLink: form.autoLink }),
    ...(form.kind !== kind && { kind: form.kind }),
    ...(form.retired !== retired && { retired: form.retired }),
    ...(form.secret && !secret && { secret: true }),
  }
  const commands: Command[] =
    Object.keys(changes).length > 0 ? [{ type: 'editElement', element, ...changes }] : []
  if (into) commands.push(merging(props.page.about, into))
  if (commands.length === 0 || (await useHost().play(...commands))) {
    clear()
    useDialogs().close()
  }
}
</script>

<template>
  <DialogFrame title="Name, kind and tags" width="40rem" :leave="save">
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
    <label v-if="twin" class="check problem"
      ><input v-model="form.merges" type="checkbox" /> The World has
      {{ twin.secret ? 'a secret ' : '' }}“{{ twin.name }}” already. Merge the two</label
    >
    <label v-if="renamed && !(twin && form.merges)" class="check"
      ><input v-model="form.keepsName" type="checkbox" /> Keep “{{ name }}” as an alias, so that it
      still links</label
    >
    <label class="labelled"
      >Aliases, with commas between
      <input v-model="form.aliases" class="field" @keydown.enter.prevent="save"
    /></label>
    <label class="labelled"
      >Tags, such as a faction, with commas between
      <input v-model="form.tags" class="field" @keydown.enter.prevent="save"
    /></label>
    <label class="check"
      ><input v-model="form.autoLink" type="checkbox" /> Its name links wherever it is
      written</label
    >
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
