<!-- A new name makes a scene, and a page of the World can be one too. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { LIMITS } from '../../../shared/game'
import { nameKey } from '../../../shared/world/links'
import { useDraft } from '../../client/stores/drafts'
import { useWorld } from '../../client/stores/world'
import { leaveFields } from '../../ui/keys/focus'
import { useShortcut } from '../../ui/keys/use-shortcut'
import { useScenes } from './use-scenes'

const MAX_SUGGESTIONS = 5

const world = useWorld()
const scenes = useScenes()
const field = useTemplateRef<HTMLInputElement>('field')
const { form, clear } = useDraft('newScene', { name: '' })
const typed = computed(() => form.name.trim())
const matches = computed(() => {
  const key = nameKey(typed.value)
  const pages = key ? world.names.filter(({ is, retired }) => is === 'element' && !retired) : []
  return pages.filter(({ name }) => nameKey(name).includes(key))
})
const namesake = computed(() =>
  matches.value.find(({ name }) => nameKey(name) === nameKey(typed.value)),
)
const others = computed(() =>
  matches.value
    .filter((page) => page !== namesake.value && !scenes.find(page.id))
    .slice(0, MAX_SUGGESTIONS),
)

async function add(page = namesake.value): Promise<void> {
  if (!typed.value) return
  if (!(await (page ? scenes.add(page.id) : scenes.create(typed.value, '')))) return
  clear()
  if (page) field.value?.focus()
}

function focus(): void {
  field.value?.focus()
}

useShortcut('newScene', focus)
defineExpose({ focus })
</script>

<template>
  <input
    ref="field"
    v-model="form.name"
    class="field"
    dir="auto"
    aria-label="A new scene"
    placeholder="+ New scene"
    autocomplete="off"
    :maxlength="LIMITS.name"
    @keydown.enter.prevent="add()"
    @keydown.esc.prevent="leaveFields"
  />
  <div v-if="typed" class="stack small offers">
    <button type="button" class="button small" @click="add()">
      <kbd aria-hidden="true">Enter</kbd>
      {{ namesake ? 'Use the page of that name' : 'Make this scene' }}
    </button>
    <button
      v-for="page in others"
      :key="page.id"
      type="button"
      class="button small quiet"
      @click="add(page)"
    >
      <span class="one-line">Use the page “{{ page.name }}”</span>
    </button>
  </div>
</template>

<style scoped>
.field {
  flex: none;
  width: 100%;
  margin-top: 0.3rem;
  border-style: dashed;
  background: none;
}

.offers {
  gap: 0.1rem;
  margin-top: 0.3rem;
}

.button {
  justify-content: start;
}
</style>
