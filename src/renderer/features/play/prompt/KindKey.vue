<script setup lang="ts">
import { PAGE_KIND_NAMES, PAGE_KINDS, type PageKind } from '../../../../shared/game'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { nextIn } from '../../../ui/next-in'
import { useHost } from '../../../client/stores/host'

const props = defineProps<{ kind: PageKind }>()

function cycleKind(): Promise<boolean> {
  return useHost().play({ type: 'describe', kind: nextIn(PAGE_KINDS, props.kind) })
}
</script>

<template>
  <KeyButton shortcut="kind" @press="cycleKind"
    ><span class="soft">Kind:</span> {{ PAGE_KIND_NAMES[kind] }}</KeyButton
  >
</template>
