<!-- A page's facts in their order, and the place where a new one is written. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { WikiPage } from '../../../../shared/world'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { about } from '../filing'
import FactEditor from './FactEditor.vue'
import FactLine from './FactLine.vue'
import { creditOf, shift, type FactForm } from './facts'

const props = defineProps<{ page: WikiPage }>()
/** The kind of fact that the GM has just asked to write. */
const adding = defineModel<'fact' | 'secret' | null>('adding', { required: true })
const drafts = useDrafts()
const list = useTemplateRef<HTMLElement>('list')
const facts = computed(() => props.page.element?.facts ?? [])
const credits = computed(() => {
  const headlines = new Map(props.page.sources.map(({ id, headline }) => [id, headline]))
  return facts.value.map((fact) => creditOf(fact, headlines.get(fact.from ?? '')))
})

// A secret's draft is kept apart, so that it cannot come back as a public fact.
const draftOf = (kind: string): string =>
  `newFact:${props.page.about.character ?? props.page.about.id}:${kind}`
const written = computed(() =>
  (['fact', 'secret'] as const).filter(
    (kind) => kind === adding.value || drafts.get(draftOf(kind)) !== undefined,
  ),
)

function add(form: FactForm): Promise<boolean> {
  return useHost().play({ type: 'establish', ...about(props.page.about), ...form })
}

function close(): void {
  adding.value = null
  list.value?.closest('main')?.focus()
}

function lines(): HTMLElement[] {
  return [...(list.value?.querySelectorAll<HTMLElement>('[data-fact]') ?? [])]
}

/** The arrows go from fact to fact. Elsewhere in the World, they go from page to page. */
function step(event: KeyboardEvent, by: number): void {
  const at = lines().indexOf(event.target as HTMLElement)
  if (at < 0 || event.defaultPrevented) return
  event.preventDefault()
  lines()[at + by]?.focus()
}

function drop({ dataTransfer }: DragEvent, onto: number): void {
  const at = facts.value.findIndex(
    ({ entry }) => entry === dataTransfer?.getData('commonpool/fact'),
  )
  void shift(facts.value, at, onto - at)
}

// Moving or removing a fact takes the focus from it, and the next key is for its place.
watch(facts, async () => {
  const [before, at] = [lines(), lines().findIndex((line) => line.contains(document.activeElement))]
  if (at < 0) return
  await nextTick()
  const line = before[at]?.isConnected ? before[at] : (lines()[at] ?? lines().at(-1))
  if (!line?.contains(document.activeElement)) (line ?? list.value?.closest('main'))?.focus()
})
</script>

<template>
  <div
    ref="list"
    class="stack facts"
    @keydown.down="step($event, 1)"
    @keydown.up="step($event, -1)"
  >
    <div v-for="(fact, at) in facts" :key="fact.entry" @drop="drop($event, at)">
      <FactLine
        :fact="fact"
        :about="page.about"
        :credit="credits[at] ?? ''"
        :is-repeated="!fact.secret && credits[at] === credits[at - 1]"
        @shift="shift(facts, at, $event)"
      />
    </div>
    <FactEditor
      v-for="kind in written"
      :key="kind"
      :draft="draftOf(kind)"
      :label="kind === 'secret' ? 'What the table does not know' : 'What else is true'"
      :start="{ text: '', markdown: true, secret: kind === 'secret' }"
      :focused="kind === adding"
      :save="add"
      may-hide
      @close="close"
    />
  </div>
</template>

<style scoped>
.facts {
  gap: 0.3rem;
}
</style>
