<!-- A field that saves when it is left, and goes back to what is saved if that is refused. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import { LIMITS } from '../../shared/game'

const props = defineProps<{ saved: string | number; save: (text: string) => Promise<boolean> }>()
const draft = ref(`${props.saved}`)
let sent = draft.value
watch(
  () => props.saved,
  (saved) => (draft.value = sent = `${saved}`),
)

async function leave(): Promise<void> {
  if (draft.value === sent) return
  sent = draft.value
  await props.save(sent.trim())
  draft.value = sent = `${props.saved}`
}
</script>

<template>
  <input
    v-model="draft"
    class="field"
    :maxlength="LIMITS.name"
    autocomplete="off"
    @blur="leave"
    @keydown.enter.prevent="leave"
  />
</template>
