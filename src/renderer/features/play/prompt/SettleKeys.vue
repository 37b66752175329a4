<!-- Enter and Esc, with a prompt's other keys between them. -->
<script setup lang="ts">
import type { Command } from '../../../../shared/commands'
import { cancelOpen } from '../flows/cancel'
import { openParts, reassign } from '../flows/reassign'
import { leaveFields } from '../../../ui/keys/focus'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useKeys } from '../../../ui/keys/layers'
import { useAsking } from '../../../client/stores/asking'
import { useMessages } from '../../../client/stores/messages'

const props = defineProps<{
  ready: boolean
  label?: string
  cancel?: { label: string; command: Command; warning?: string }
}>()
const emit = defineEmits<{ accept: [] }>()

function drop(): unknown {
  const { command = { type: 'cancel' }, warning } = props.cancel ?? {}
  return !warning || useMessages().insists(warning) ? cancelOpen(command) : leaveFields()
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
  <KeyButton
    v-if="openParts().length > 0"
    shortcut="reassign"
    class="quiet soft rare"
    @press="useAsking().start(reassign)"
    >Wrong person</KeyButton
  >
  <KeyButton shortcut="cancel" @press="drop">{{ cancel?.label ?? 'Cancel' }}</KeyButton>
</template>
