<!-- Enter and Esc, with a prompt's other keys between them. -->
<script setup lang="ts">
import type { Command } from '../../shared/commands'
import KeyButton from '../keys/KeyButton.vue'
import { useKeys } from '../keys/layers'
import { useHost } from '../stores/host'

const props = defineProps<{
  ready: boolean
  label?: string
  cancel?: { label: string; command: Command }
}>()
const emit = defineEmits<{ accept: [] }>()

// An Enter too early is sent all the same, as the refusal says what is missing.
useKeys((stroke) => {
  if (stroke.key !== 'Enter' || props.ready) return false
  if (!stroke.doubled) emit('accept')
  return true
})
</script>

<template>
  <KeyButton v-if="ready" shortcut="accept" settles class="primary" @press="emit('accept')">{{
    label ?? 'Accept'
  }}</KeyButton>
  <slot />
  <KeyButton shortcut="cancel" @press="useHost().play(cancel?.command ?? { type: 'cancel' })">{{
    cancel?.label ?? 'Cancel'
  }}</KeyButton>
</template>
