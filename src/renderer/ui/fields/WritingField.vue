<!-- A place for free text. Enter finishes, and Shift+Enter starts a new line. -->
<script setup lang="ts">
import { LIMITS } from '../../../shared/game'
import { strokeOf, type Stroke } from '../keys/stroke'

const text = defineModel<string>({ required: true })
const emit = defineEmits<{ enter: [stroke: Stroke] }>()

function onEnter(event: KeyboardEvent): void {
  if (event.shiftKey) return
  event.preventDefault()
  emit('enter', strokeOf(event))
}
</script>

<template>
  <textarea
    v-model="text"
    class="field written"
    rows="2"
    :maxlength="LIMITS.text"
    @keydown.enter="onEnter"
  />
</template>
