<!-- A field that saves when it loses the focus. Until it is saved, its text is kept as a draft. -->
<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '../../../shared/game'
import { pageMarkupRefusal } from '../../../shared/text/page-markup'
import { useDrafts } from '../../client/stores/drafts'

const props = defineProps<{
  draft: string
  saved: string | number
  save: (text: string) => Promise<boolean>
}>()
const drafts = useDrafts()
const text = computed({
  get: () => drafts.get(props.draft) ?? `${props.saved}`,
  set: (typed) => drafts.set(props.draft, typed === `${props.saved}` ? null : typed),
})
let isSaving = false

async function leave(): Promise<void> {
  const { draft, save } = props
  const typed = drafts.get(draft)
  if (typed === undefined || isSaving) return
  isSaving = true
  const done = (await save(typed.trim())) || typed.trim() === ''
  isSaving = false
  if (done && drafts.get(draft) === typed) drafts.set(draft, null)
}
</script>

<template>
  <input
    v-model="text"
    class="field"
    :class="{ unsaved: text !== `${saved}` }"
    :aria-invalid="pageMarkupRefusal([text]) !== null"
    :maxlength="LIMITS.name"
    autocomplete="off"
    @blur="leave"
    @keydown.enter.prevent="leave"
  />
</template>

<style scoped>
.unsaved {
  border-style: dashed;
}

[aria-invalid='true'] {
  border-color: var(--alarm);
}
</style>
