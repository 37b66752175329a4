<!-- Names a page that play left nameless. A name that the World has already merges the two. -->
<script setup lang="ts">
import { computed } from 'vue'
import { filingsFor, offeredName } from '../../../shared/world/filing'
import { LIMITS } from '../../../shared/game'
import type { LooseEnd } from '../../../shared/world/loose-ends'
import { useDrafts } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import { useWorld } from '../../client/stores/world'
import { leaveFields } from '../../ui/keys/focus'
import { mergeCommand } from '../world/filing/namesakes'

const props = defineProps<{ end: LooseEnd }>()
const world = useWorld()
const drafts = useDrafts()
const key = `naming:${props.end.of}`
const offered = computed(() => {
  const [likeliest] = filingsFor(props.end.text, { finder: world.filingFinder, fits: () => true })
  return likeliest?.element?.name || likeliest?.name || offeredName(props.end.text)?.name
})
const name = computed({
  get: () => drafts.get(key) ?? offered.value ?? '',
  set: (typed) => drafts.set(key, typed),
})
const namesake = computed(() => world.findByName(name.value))

async function save(): Promise<void> {
  if (!name.value.trim()) return
  const pageId = props.end.of
  const isNamed = await useHost().play(
    namesake.value
      ? mergeCommand({ is: 'element', id: pageId }, namesake.value)
      : { type: 'editElement', element: pageId, name: name.value, shownAs: null },
  )
  if (isNamed) drafts.set(key, null)
}
</script>

<template>
  <div class="row small">
    <input
      v-model="name"
      class="field grow"
      dir="auto"
      aria-label="Its name"
      placeholder="Its name"
      autocomplete="off"
      :maxlength="LIMITS.name"
      @focus="($event.target as HTMLInputElement).select()"
      @keydown.enter.prevent="save"
      @keydown.esc.prevent="leaveFields"
    />
    <button
      type="button"
      class="button small"
      :title="namesake ? undefined : 'The table sees the name too'"
      :disabled="!name.trim()"
      @click="save"
    >
      {{ namesake ? 'Merge' : 'Name it' }}
    </button>
  </div>
  <p v-if="namesake" class="soft small">
    The World has {{ namesake.name }} already, so this becomes a fact about it.
  </p>
</template>

<style scoped>
.field {
  flex-basis: 6rem;
  width: 6rem;
  min-height: 1.625rem;
  padding-block: 0.1rem;
}
</style>
