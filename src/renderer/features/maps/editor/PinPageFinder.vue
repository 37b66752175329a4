<!-- Which page a new pin leads to. A name that no page has makes one. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { GmPicture } from '../../../../shared/world/maps'
import { useFetched } from '../../../client/stores/fetched'
import { useWorld } from '../../../client/stores/world'
import type { Choice } from '../../../ui/fields/choice'
import ChoiceFinder from '../../questions/ChoiceFinder.vue'
import type { PinPage } from './use-tools'

const MAX_SUGGESTIONS = 5

const props = defineProps<{ whole: GmPicture }>()
const emit = defineEmits<{ pick: [page: PinPage] }>()
const world = useWorld()

const mapPage = useFetched('page', () => {
  const { page } = props.whole
  return page && { is: 'element', id: page.id }
})

/** Before anything is typed, it suggests the pages that the map's page is tied to, or else the newest. */
const choices = computed(() => {
  const { pins, page } = props.whole
  const pinned = new Set([page?.id, ...pins.map((pin) => pin.element)])
  const pages = world.names.filter(({ name, retired }) => name && !retired).toReversed()
  const unpinned = pages.filter(({ id }) => !pinned.has(id))
  const ties = new Set(mapPage.value?.ties.map(({ id }) => id))
  const tied = unpinned.filter(({ id }) => ties.has(id))
  const newest = unpinned.filter(({ is, character }) => is === 'element' && !character)
  const suggested = (tied.length > 0 ? tied : newest).slice(0, MAX_SUGGESTIONS)
  return pages.map((each): Choice<PinPage> => ({
    value: each.is === 'element' ? { id: each.id } : { name: each.name, character: each.id },
    label: each.name,
    alias: each.aliases.join(' '),
    unlisted: !suggested.includes(each),
  }))
})

function invent(name: string): Choice<PinPage> {
  return { value: { name }, label: name, detail: 'A new page' }
}
</script>

<template>
  <section class="stack prompt" aria-label="The pin’s page">
    <ChoiceFinder
      :choices="choices"
      :invent="invent"
      typing="What is here?"
      wide
      @pick="emit('pick', $event)"
    />
  </section>
</template>

<style scoped>
.prompt {
  position: absolute;
  top: 0.6rem;
  left: 0.6rem;
  gap: 0.4rem;
  width: min(20rem, 100% - 1.2rem);
  max-height: calc(100% - 1.2rem);
  padding: 0.6rem;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--felt);
  box-shadow: 0 0.5rem 2rem #0008;
}

/* The finder sits on the side away from the pin. */
.opposite {
  right: 0.6rem;
  left: auto;
}
</style>
