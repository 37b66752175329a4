<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Listed } from '../../../shared/world'
import DialogFrame from '../asking/DialogFrame.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import ElementList from './ElementList.vue'
import { titleOf } from './wording'
import { namedKey } from '../../../shared/links'

const props = defineProps<{ from: Listed }>()
const search = ref('')
const cursor = ref(0)
const fetched = useFetched('elements', () => ({ search: search.value, limit: 40 }), { holds: true })
const others = computed(() =>
  (fetched.value?.ok ? fetched.value.value.listed : []).filter(
    ({ is, id }) => is === 'element' && id !== props.from.id,
  ),
)
const into = computed(() => others.value[cursor.value])
const outcome = computed(() => {
  if (!into.value) return 'Nothing in the World matches.'
  return into.value.secret === props.from.secret
    ? 'The two become one, with the facts of both. The other name stays as an alias.'
    : 'The two become one. What is secret of them stays so, the name too, until you reveal it.'
})
watch(search, () => (cursor.value = 0))

function move(by: number): void {
  cursor.value = Math.max(0, Math.min(others.value.length - 1, cursor.value + by))
}

async function merge(): Promise<void> {
  const merged =
    into.value &&
    (await useHost().play({ type: 'mergeElements', from: props.from.id, into: into.value.id }))
  if (merged) useDialogs().close()
}
</script>

<template>
  <DialogFrame :title="`Merge “${titleOf(from)}” into…`">
    <input
      v-model="search"
      class="field"
      data-answer
      aria-label="Find the other element"
      placeholder="Find the other element"
      maxlength="200"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="merge"
    />
    <ElementList
      class="others"
      :listed="others"
      :current="into && namedKey(into)"
      @pick="cursor = others.indexOf($event)"
    />
    <p class="soft">{{ outcome }}</p>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" :disabled="!into" @press="merge"
        >Merge</KeyButton
      >
    </template>
  </DialogFrame>
</template>

<style scoped>
.others {
  height: 18rem;
  overflow-y: auto;
}
</style>
