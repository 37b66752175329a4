<script setup lang="ts">
import { computed } from 'vue'
import type { LooseEnd } from '../../../shared/world/loose-ends'
import type { WikiPage } from '../../../shared/world'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { namesOf } from '../phones/private/recipients'
import NameField from './NameField.vue'
import { addToScene, letGo, makeScene } from './loose-ends'

const props = defineProps<{
  end: LooseEnd
  /** The scene that is open for writing. */
  scene: WikiPage | null
}>()

const HEADINGS: Record<LooseEnd['kind'], (source: string) => string> = {
  thread: (title) => `${title} was set aside`,
  unworded: () => 'An amended Proposal, still to be worded',
  clock: () => 'A clock filled',
  unplayed: () => 'Planned, and not played',
  clue(scene) {
    const { holders } = props.end
    const shown = holders ? `Shown only to ${namesOf(holders)}` : 'Never shown'
    return scene ? `${shown}, in “${scene}”` : shown
  },
  invention: (credit) => credit,
  nameless: () => 'Left nameless',
}
const LET_GO_HINTS: Partial<Record<LooseEnd['kind'], string>> = {
  thread: 'Drops the thread',
  clock: 'Retires the clock',
  unplayed: 'Takes it out of the plan. Its page stays in the World.',
}

const mayAdd = computed(() => props.end.markdown && props.scene?.about.id !== props.end.of)

async function editWording(): Promise<void> {
  const page = await useHost().lookUp('log', { unworded: true, limit: 2000 })
  const entry = page?.entries.find(({ id }) => id === props.end.of)
  if (entry) useDialogs().show({ name: 'entry', entry })
}
</script>

<template>
  <li class="stack">
    <p class="soft small">{{ HEADINGS[end.kind](end.source) }}</p>
    <p v-if="end.text" class="written text" dir="auto">{{ end.text }}</p>
    <p v-else class="soft">Nothing was written down.</p>
    <NameField v-if="end.kind === 'nameless'" :end="end" />
    <p v-else-if="end.kind === 'unworded'" class="small">
      <button type="button" class="button small" @click="editWording">
        Write its final wording
      </button>
    </p>
    <div class="row small actions">
      <button type="button" class="button small" @click="makeScene(end)">
        {{ end.kind === 'unplayed' ? 'Keep it' : 'Make a scene' }}
      </button>
      <button
        v-if="scene && mayAdd"
        type="button"
        class="button small quiet soft"
        :title="`Write it at the end of “${scene.about.name}”`"
        @click="addToScene(end, scene)"
      >
        Add to this scene
      </button>
      <button
        type="button"
        class="button small quiet soft"
        :title="LET_GO_HINTS[end.kind] ?? 'Takes it off this list. The World keeps it.'"
        @click="letGo(end)"
      >
        Let it go
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  gap: 0.25rem;
  padding: 0.55rem 0.7rem;
  border: 1px solid var(--line);
  border-radius: 0.7rem;
  background: var(--felt);
  overflow-wrap: anywhere;
}

.text {
  font-size: 1.0625rem;
  line-height: 1.25;
}

.actions {
  gap: 0.1rem;
  margin-top: 0.1rem;
}
</style>
