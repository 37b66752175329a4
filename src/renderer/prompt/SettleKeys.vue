<!-- Enter and Esc, with a prompt's other keys between them. -->
<script setup lang="ts">
import type { Command } from '../../shared/commands'
import KeyButton from '../keys/KeyButton.vue'
import { useKeys } from '../keys/layers'
import { useHost } from '../stores/host'
import { useMessages } from '../stores/messages'

const props = defineProps<{
  ready: boolean
  label?: string
  cancel?: { label: string; command: Command; warning?: string }
}>()
const emit = defineEmits<{ accept: [] }>()

function drop(): unknown {
  const { command = { type: 'cancel' }, warning } = props.cancel ?? {}
  const messages = useMessages()
  if (!warning || messages.problem === warning) return useHost().play(command)
  document.querySelector('main')?.focus()
  return messages.refuse(warning)
}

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
  <KeyButton shortcut="cancel" @press="drop">{{ cancel?.label ?? 'Cancel' }}</KeyButton>
</template>
