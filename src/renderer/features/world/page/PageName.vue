<!-- A page's name, edited in place. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { LIMITS } from '../../../../shared/game'
import { pageMarkupRefusal } from '../../../../shared/text/page-markup'
import { oneLine } from '../../../../shared/text/prose'
import type { WikiPage } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useWorld } from '../../../client/stores/world'
import { leaveFields, vFocus } from '../../../ui/keys/focus'
import { usePageTexts } from '../document/page-texts'

const props = defineProps<{ page: WikiPage }>()
const emit = defineEmits<{ done: [] }>()
const host = useHost()
const world = useWorld()
const drafts = useDrafts()
const text = usePageTexts().open(props.page)
const key = `name:${props.page.about.id}`
const name = computed({
  get: () => drafts.get(key) ?? props.page.about.name,
  set: (typed) => drafts.set(key, typed),
})
const refusal = computed(() => pageMarkupRefusal([name.value]))
let isSaving = false

async function rename(typed: string): Promise<boolean> {
  const { about, element: page } = props.page
  if (about.is === 'character')
    return host.play({ type: 'editCharacter', character: about.id, name: typed })
  if (await text.create(typed)) return true
  // The table gets the first name given to a page that the players made. Any other new name is
  // secret.
  const shownAs = !about.name && page?.facts.length ? null : undefined
  return host.play({ type: 'editElement', element: about.id, name: typed, shownAs })
}

async function save(): Promise<void> {
  const { about } = props.page
  const draft = drafts.get(key)
  const typed = draft && oneLine(draft)
  if (isSaving || typed === undefined) return
  if (!typed || typed === about.name) return drafts.set(key, null)
  if (refusal.value) {
    const { message } = refusal.value
    // A new page is made without its name, so that the list leads back to what was typed.
    await text.create('')
    return useMessages().refuse(message)
  }
  const twin = world.findByName(typed, about.id)
  isSaving = true
  const isRenamed = await rename(typed)
  isSaving = false
  if (!isRenamed) return
  drafts.set(key, null)
  if (twin && !useDialogs().open)
    useMessages().notify(
      `Another page is called “${twin.name}”. To make them one, use More › Merge.`,
    )
}

function cancel(): void {
  drafts.set(key, null)
  leaveFields()
}

watch(refusal, () => useMessages().clear())
// A draft that is restored after a reload gets no blur event, so it is saved here.
watch(() => drafts.isLoaded, save, { immediate: true })
</script>

<template>
  <h2>
    <textarea
      v-model="name"
      v-focus="page.about.id === world.emptyPageId"
      rows="1"
      dir="auto"
      aria-label="The page’s name"
      placeholder="Name this page"
      :maxlength="LIMITS.name"
      :aria-invalid="refusal !== null"
      @blur="save"
      @keydown.enter.prevent="refusal ? save() : emit('done')"
      @keydown.esc.prevent="cancel"
    />
  </h2>
</template>

<style scoped>
h2 {
  font-size: 2rem;
}

textarea {
  display: block;
  width: 100%;
  padding: 0 0 0.1em;
  overflow: hidden;
  border: 0;
  border-bottom: 1px solid transparent;
  outline: none;
  background: none;
  caret-color: var(--brass);
  resize: none;
  field-sizing: content;
}

textarea:hover {
  border-color: var(--line);
}

textarea:focus {
  border-color: var(--brass);
}

textarea[aria-invalid='true'] {
  border-bottom: 2px dashed var(--alarm);
}

textarea::placeholder {
  color: var(--soft);
  font-style: italic;
  font-weight: 400;
}
</style>
