<!-- A field that adds one thing to a list at each Enter. -->
<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '../../shared/game'

const props = defineProps<{ add: (text: string) => Promise<boolean> }>()
const draft = ref('')

async function finish(): Promise<void> {
  const text = draft.value.trim()
  draft.value = ''
  if (text && !(await props.add(text))) draft.value = text
}
</script>

<template>
  <input
    v-model="draft"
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
