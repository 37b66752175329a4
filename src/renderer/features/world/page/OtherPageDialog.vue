<!-- Picks another page from a searchable list, and plays a command about it. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Command } from '../../../../shared/commands'
import { namedKey } from '../../../../shared/world/links'
import type { Listed } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useFetched } from '../../../client/stores/fetched'
import { useHost } from '../../../client/stores/host'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import DialogFrame from '../../common/DialogFrame.vue'
import PageList from '../list/PageList.vue'

const props = defineProps<{
  title: string
  from: Listed
  /** The word on the button. */
  verb: string
  fits: (page: Listed) => boolean
  /** Says why a page does not fit. */
  whyNot: string
  /** Says what the command would do. */
  outcome: (page: Listed) => string
  command: (page: Listed) => Command
}>()
const search = ref('')
const cursor = ref(0)
const fetched = useFetched('elements', () => ({ search: search.value, limit: 40 }), { holds: true })
const found = computed(() =>
  (fetched.value?.listed ?? []).filter((each) => namedKey(each) !== namedKey(props.from)),
)
// A search lists pages that do not fit too, or Enter would take a worse match in their place.
const others = computed(() => (search.value.trim() ? found.value : found.value.filter(props.fits)))
const current = computed(() => others.value[cursor.value])
const picked = computed(() => (current.value && props.fits(current.value) ? current.value : null))

watch(search, () => (cursor.value = 0))

function move(by: number): void {
  cursor.value = Math.max(0, Math.min(others.value.length - 1, cursor.value + by))
}

async function accept(): Promise<void> {
  if (picked.value && (await useHost().play(props.command(picked.value)))) useDialogs().close()
}
</script>

<template>
  <DialogFrame :title="title">
    <slot />
    <input
      v-model="search"
      class="field"
      data-answer
      aria-label="Find the other page"
      placeholder="Find the other page"
      maxlength="200"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="accept"
    />
    <PageList
      class="others"
      :listed="others"
      :current="current && namedKey(current)"
      @pick="cursor = others.indexOf($event)"
    />
    <p v-if="picked" class="soft">{{ outcome(picked) }}</p>
    <p v-else class="soft">{{ found.length > 0 ? whyNot : 'No other page matches.' }}</p>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" :disabled="!picked" @press="accept">{{
        verb
      }}</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
.others {
  height: 18rem;
  overflow-y: auto;
}
</style>
