<!-- A button and its shortcut in one, so that whatever can be clicked can be typed. -->
<script setup lang="ts">
import { keyCap, SHORTCUTS, type ShortcutName } from './shortcuts'
import { isDeliberate, useShortcut } from './use-shortcut'

const props = defineProps<{
  shortcut: ShortcutName
  disabled?: boolean
  settles?: boolean
  capless?: boolean
  /** Its key means something else for now, but it can still be clicked. */
  keyless?: boolean
}>()
const emit = defineEmits<{ press: [] }>()
const { keys, does } = SHORTCUTS[props.shortcut]

useShortcut(
  props.shortcut,
  (stroke) => (!props.settles || isDeliberate(stroke)) && emit('press'),
  () => !props.disabled && !props.keyless,
)
</script>

<template>
  <button
    type="button"
    class="button"
    :disabled="disabled"
    :title="`${does} (${keyCap(keys)})`"
    :aria-keyshortcuts="keys.replace('Ctrl', 'Control').replace('Esc', 'Escape')"
    @click="emit('press')"
  >
    <kbd v-if="!capless" :class="{ idle: keyless }" aria-hidden="true">{{ keyCap(keys) }}</kbd>
    <slot />
  </button>
</template>

<style scoped>
.idle {
  visibility: hidden;
}
</style>
