<script setup lang="ts">
import type { Command } from '../../../../shared/commands'
import { PAGE_KIND_NAMES, LIMITS } from '../../../../shared/game'
import { listOf } from '../../../../shared/text/words'
import type { PageView, WikiPage } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useDraft } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import DialogFrame from '../../common/DialogFrame.vue'

const props = defineProps<{ page: WikiPage; element: PageView }>()
const { id, aliases, tags, kind, retired } = props.element
const { shownAs = null, unshownAliases = [], unshownTags = [] } = props.page.document ?? {}
const mergedNames = unshownAliases.filter((each) => !aliases.includes(each))
const original = {
  shownAs: shownAs ?? '',
  aliases: aliases.join(', '),
  tags: tags.join(', '),
  autoLink: !props.page.about.unlinked,
  kind,
  retired,
}
const { form, clear } = useDraft(`details:${id}`, original)
const parseList = (typed: string): string[] =>
  typed
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean)

function isRemoved(label: string, unshown: string[], remaining?: string[]): boolean {
  return remaining !== undefined && !remaining.includes(label) && !unshown.includes(label)
}

async function save(): Promise<void> {
  const changes = {
    ...(form.shownAs !== original.shownAs && { shownAs: form.shownAs.trim() || null }),
    ...(form.aliases !== original.aliases && { aliases: parseList(form.aliases) }),
    ...(form.tags !== original.tags && {
      tags: parseList(form.tags).map((tag) => tag.replace(/^#(?=.)/, '')),
    }),
    ...(form.autoLink !== original.autoLink && { autoLink: form.autoLink }),
    ...(form.kind !== kind && { kind: form.kind }),
    ...(form.retired !== retired && { retired: form.retired }),
  }
  const commands: Command[] =
    Object.keys(changes).length > 0 ? [{ type: 'editElement', element: id, ...changes }] : []
  // An alias or a tag that the GM removes is taken back from the table too.
  const removed = {
    aliases: aliases.filter((each) => isRemoved(each, unshownAliases, changes.aliases)),
    tags: tags.filter((each) => isRemoved(each, unshownTags, changes.tags)),
  }
  if (removed.aliases.length + removed.tags.length > 0)
    commands.unshift({ type: 'hide', element: id, ...removed })
  if (commands.length === 0 || (await useHost().play(...commands))) {
    clear()
    useDialogs().close()
  }
}
</script>

<template>
  <DialogFrame title="Kind, aliases and tags" width="40rem" :leave="save">
    <div class="pair">
      <label class="labelled"
        >What the table calls it
        <input
          v-model="form.shownAs"
          class="field"
          :placeholder="page.about.name"
          :maxlength="LIMITS.name"
          @keydown.enter.prevent="save"
      /></label>
      <label class="labelled">
        Kind
        <select v-model="form.kind" class="field">
          <option v-for="(label, each) in PAGE_KIND_NAMES" :key="each" :value="each">
            {{ label }}
          </option>
        </select>
      </label>
    </div>
    <label class="labelled"
      >Aliases, with commas between
      <input v-model="form.aliases" class="field" data-answer @keydown.enter.prevent="save"
    /></label>
    <p v-if="mergedNames.length > 0" class="soft small">
      Since a merge, it also answers to {{ listOf(mergedNames.map((name) => `“${name}”`)) }}, for
      you alone.
    </p>
    <label class="labelled"
      >Tags, such as a faction, with commas between
      <input v-model="form.tags" class="field" @keydown.enter.prevent="save"
    /></label>
    <p class="soft small">The table gets a new alias or tag only when you show it.</p>
    <label class="check"
      ><input v-model="form.autoLink" type="checkbox" /> Its name links wherever it is
      written</label
    >
    <label class="check"
      ><input v-model="form.retired" type="checkbox" /> Retired: no longer part of the World</label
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
