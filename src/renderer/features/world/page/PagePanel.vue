<!-- A page of the World, under its name and its few controls. -->
<script setup lang="ts">
import { onUnmounted, useTemplateRef } from 'vue'
import type { WikiPage } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useMessages } from '../../../client/stores/messages'
import { useWorld } from '../../../client/stores/world'
import MoreMenu from '../../../ui/fields/MoreMenu.vue'
import { leaveFields } from '../../../ui/keys/focus'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { isEditor, isTextField } from '../../../ui/keys/stroke'
import { holdKeysDuring } from '../../../ui/keys/type-ahead'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import PageDocument from '../document/PageDocument.vue'
import type { EditorHandle } from '../document/use-editor'
import SheetLines from './SheetLines.vue'
import { titleOf } from '../wording'
import { usePageActions } from './page-actions'
import PageDetails from './PageDetails.vue'
import PageName from './PageName.vue'

const props = defineProps<{ page: WikiPage }>()
const dialogs = useDialogs()
const world = useWorld()
const chooser = useTemplateRef<HTMLInputElement>('chooser')
const editing = useTemplateRef<EditorHandle>('sheet')
const actions = usePageActions(
  () => props.page,
  () => editing.value,
  () => chooser.value?.click(),
)

function write(): void {
  editing.value?.editor?.focus()
}

function scrollTo(fact: string): void {
  const editor = editing.value?.editor
  editor?.scrollTo(editor.startOf(fact) ?? 0)
}

async function show(): Promise<void> {
  const page = await editing.value?.text.settle()
  if (page?.document) dialogs.show({ name: 'showPage', page, document: page.document })
  else if (page?.about.secret) {
    const { id: character, name } = page.about
    dialogs.show({ name: 'show', what: { character }, title: `Show ${name} to the table?` })
  } else if (!editing.value?.text.problem.value)
    useMessages().refuse('There is nothing to show yet. Write something first.')
}

function addChosenFiles(): void {
  if (!chooser.value?.files) return
  editing.value?.addPictures([...chooser.value.files])
  chooser.value.value = ''
}

function onPaste(event: ClipboardEvent): void {
  const { target, clipboardData: data } = event
  // Word processors put a picture of the copied text on the clipboard too.
  const isText = isTextField(target) && data?.types.includes('text/plain')
  if (dialogs.open || event.defaultPrevented || isText || !data?.files.length) return
  event.preventDefault()
  // Leaves the field, so that the next key press is a shortcut, such as the one that shows the
  // picture.
  if (!isEditor(target)) leaveFields()
  editing.value?.addPictures([...data.files])
}

addEventListener('paste', onPaste)
onUnmounted(() => removeEventListener('paste', onPaste))
useShortcut('writePage', ({ doubled }) => doubled || write())
defineExpose({ scrollTo })
</script>

<template>
  <section class="page" :aria-label="titleOf(page.about)">
    <header>
      <div class="row top">
        <PageName :page="page" class="grow" @done="write" />
        <div class="row controls">
          <KeyButton
            shortcut="show"
            capless
            :disabled="page.about.retired"
            @press="holdKeysDuring(show())"
            >Show…</KeyButton
          >
          <KeyButton
            shortcut="asTheTable"
            capless
            @press="dialogs.show({ name: 'asTheTable', page: page.about })"
            >As the table sees it</KeyButton
          >
          <MoreMenu :groups="actions" />
        </div>
      </div>
      <slot name="details"><PageDetails :page="page" /></slot>
      <SheetLines :about="page.about" />
    </header>
    <div class="scroller">
      <PageDocument ref="sheet" :page="page" @open="world.show" />
    </div>
    <input ref="chooser" type="file" accept="image/*" multiple hidden @change="addChosenFiles" />
  </section>
</template>

<style scoped>
.page {
  /* On a wide screen, lines stay short enough to read. */
  --side: max(1.1rem, (100% - 50rem) / 2);

  display: flex;
  flex-direction: column;
  min-height: 0;
  padding-top: 1.1rem;
  border: 1px solid var(--line);
  border-radius: 0.9rem;
  background: var(--felt);
}

header {
  margin-inline: var(--side);
  padding: 0 0 0.3rem;
  padding-inline-start: 1rem;
}

.top {
  align-items: start;
}

.top > .grow {
  flex-basis: 14rem;
}

.controls {
  flex-wrap: nowrap;
  padding-top: 0.15rem;
}

.scroller {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 3rem;
  padding-inline: var(--side);
  overflow-y: auto;
}

/* The text fades as it passes under the head. */
.scroller::before {
  position: sticky;
  z-index: 1;
  top: 0;
  flex: 0 0 0.7rem;
  margin-bottom: -0.4rem;
  background: linear-gradient(var(--felt), transparent);
  content: '';
  pointer-events: none;
}
</style>
