<!-- A page's editor, followed by the table's deleted facts and the facts from play. -->
<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import type { PageRef } from '../../../../shared/requests/queries'
import type { WikiPage } from '../../../../shared/world'
import { mayChoosePlayers } from '../../phones/private/recipients'
import FactMargin from './FactMargin.vue'
import DeletedFacts from './DeletedFacts.vue'
import PlayedFact from './PlayedFact.vue'
import { useEditor } from './use-editor'

const props = defineProps<{ page: WikiPage }>()
const emit = defineEmits<{ open: [page: PageRef] }>()
const place = useTemplateRef<HTMLElement>('place')
const pointer = ref<number | null>(null)
const editing = useEditor(
  () => place.value,
  () => props.page,
  (page) => emit('open', page),
)
const { problem } = editing.text

function atFact(fact: string, act: (at: number) => void): void {
  const at = editing.editor?.startOf(fact)
  if (at !== undefined) act(at)
}

function point({ clientY }: PointerEvent): void {
  pointer.value = clientY - (place.value?.getBoundingClientRect().top ?? 0)
}

/** Tab would go to the page's first picture or embed, far from the caret. */
function tabToMargin(event: KeyboardEvent): void {
  const button = place.value?.parentElement?.querySelector<HTMLElement>('.at-caret .button')
  const isInText = (event.target as Element).matches('.cm-content')
  if (event.defaultPrevented || !isInText || !button) return
  event.preventDefault()
  button.focus()
}

/** Files that are dropped outside the text are added to the page too. */
function drop(event: DragEvent): void {
  if (event.defaultPrevented || !event.dataTransfer?.files.length) return
  event.preventDefault()
  editing.addPictures([...event.dataTransfer.files])
}

defineExpose(editing)
</script>

<template>
  <div class="sheet" @dragover.prevent @drop="drop">
    <p v-if="problem" class="notice problem" role="alert">{{ problem }}</p>
    <p v-else-if="editing.pendingPictures > 0" class="notice soft" role="status">
      Adding a picture…
    </p>
    <div
      class="document"
      :class="{ choosing: mayChoosePlayers() }"
      @pointermove="point"
      @pointerleave="pointer = null"
    >
      <div
        ref="place"
        class="text"
        @mousedown.self.prevent="editing.editor?.focus($event)"
        @keydown.tab.exact="tabToMargin"
      />
      <FactMargin
        :boxes="editing.boxes"
        :pointer="pointer"
        @show="atFact($event, editing.show)"
        @show-to="atFact($event, (at) => editing.show(at, undefined, true))"
        @hide="atFact($event, editing.hide)"
      />
    </div>
    <DeletedFacts v-if="page.document?.leftBehind.length" :page="page" />
    <section v-if="page.element?.facts.length" class="stack played" aria-label="From play">
      <h3>From play</h3>
      <PlayedFact
        v-for="fact in page.element.facts"
        :key="fact.entry"
        :fact="fact"
        :about="page.about"
        @open="emit('open', $event)"
      />
    </section>
    <div class="rest" @mousedown.prevent="editing.editor?.focus()" />
  </div>
</template>

<style scoped>
.sheet {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
}

.notice {
  position: sticky;
  z-index: 3;
  top: 0;
  padding: 0.4rem 1rem;
  border: 1px solid;
  border-radius: var(--radius);
  background: var(--felt);
}

.document {
  --tools: 3.9rem;
  position: relative;
  isolation: isolate;
}

.choosing {
  --tools: 5.5rem;
}

.text {
  padding-inline: 1rem calc(var(--tools) + 0.7rem);
  cursor: text;
}

.played {
  gap: 0.5rem;
  margin-top: 1rem;
}

h3 {
  padding-inline-start: 1rem;
  font-size: 1.4rem;
  font-weight: 600;
}

.rest {
  flex: 1 0 3rem;
  cursor: text;
}
</style>
