<!-- Whether a Proposal or an Invite adds a fact to its element, or rewords all of it. -->
<script setup lang="ts">
import type { SubjectView } from '../../../../shared/procedures/activity'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useHost } from '../../../client/stores/host'

const props = defineProps<{ tool: SubjectView }>()
const emit = defineEmits<{ rewords: [] }>()

async function turn(): Promise<void> {
  const replace = !props.tool.replace
  if ((await useHost().play({ type: 'describe', replace })) && replace) emit('rewords')
}
</script>

<template>
  <KeyButton v-if="tool.about !== null" shortcut="reword" @press="turn">{{
    tool.replace ? 'Only add a fact' : 'Reword it all'
  }}</KeyButton>
</template>
