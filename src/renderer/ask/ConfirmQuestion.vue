<script setup lang="ts">
import KeyButton from '../keys/KeyButton.vue'
import type { Heading } from './choice'
import QuestionFrame from './QuestionFrame.vue'

defineProps<{ heading: Heading; yes: string }>()
const emit = defineEmits<{ agreed: [] }>()
</script>

<template>
  <QuestionFrame :heading="heading">
    <template #keys>
      <KeyButton shortcut="accept" settles class="primary" @press="emit('agreed')">{{
        yes
      }}</KeyButton>
    </template>
  </QuestionFrame>
</template>
