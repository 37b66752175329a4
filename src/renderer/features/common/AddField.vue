<!-- A field that adds one thing to a list at each Enter. -->
<script setup lang="ts">
import { LIMITS } from '../../../shared/game'
import { draftText, setDraftText, useDraft } from '../../client/stores/drafts'

const props = defineProps<{ draft: string; add: (text: string) => Promise<boolean> }>()
const { form, clear } = useDraft(props.draft, { text: '' })

async function finish(): Promise<void> {
  const text = form.text.trim()
  clear()
  if (!text || (await props.add(text))) return
  // Not through `form`: the field may have left the screen by the time of the refusal.
  setDraftText(props.draft, draftText(props.draft) || text)
}
</script>

<template>
  <input
    v-model="form.text"
    class="field"
    :maxlength="LIMITS.name"
    autocomplete="off"
    @blur="finish"
    @keydown.enter.prevent="finish"
  />
</template>

<style scoped>
.field {
  border-style: dashed;
  background: none;
}
</style>
