<!-- The actions that are wanted less often, behind one button. -->
<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { leaveFields, vInView } from '../keys/focus'
import KeyButton from '../keys/KeyButton.vue'
import type { MenuItem } from './menu'
import { nextIn } from '../next-in'

const { label = 'More' } = defineProps<{ groups: MenuItem[][]; label?: string }>()
const root = useTemplateRef<HTMLElement>('root')
const opener = useTemplateRef<HTMLElement>('opener')
const isOpen = ref(false)

function toggle(): void {
  isOpen.value = !isOpen.value
  opener.value?.focus()
}

function run(item: MenuItem): void {
  if (isOpen.value) leaveFields()
  item.run()
}

function onKey(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1, Escape: 0 }[event.key]
  if (!isOpen.value || by === undefined) return
  event.preventDefault()
  if (by === 0) return toggle()
  const buttons = [...(root.value?.querySelectorAll('button') ?? [])]
  nextIn(buttons, document.activeElement, by)?.focus()
}

function onFocusOut({ relatedTarget }: FocusEvent): void {
  if (!root.value?.contains(relatedTarget as Node | null)) isOpen.value = false
}
</script>

<template>
  <div ref="root" class="more" @keydown="onKey" @focusout="onFocusOut">
    <button
      ref="opener"
      type="button"
      class="button quiet"
      :aria-label="label"
      :title="label"
      :aria-expanded="isOpen"
      @click="toggle"
    >
      <Ellipsis :size="18" />
    </button>
    <div v-show="isOpen" v-in-view="isOpen" class="menu">
      <div v-for="(group, at) in groups" :key="at" class="group">
        <KeyButton
          v-for="item in group"
          :key="item.label"
          :shortcut="item.shortcut"
          class="quiet"
          @press="run(item)"
          >{{ item.label }}</KeyButton
        >
      </div>
    </div>
  </div>
</template>

<style scoped>
.more {
  position: relative;
  flex: none;
}

.menu {
  position: absolute;
  z-index: 5;
  inset-inline-end: 0;
  width: max-content;
  margin-top: 0.2rem;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: 0 0.5rem 1.5rem #0005;
}

.group {
  display: grid;
  padding: 0.25rem;
}

.group + .group {
  border-top: 1px solid var(--line);
}

.group .button {
  justify-content: space-between;
  gap: 1.5rem;
}

.group :deep(kbd) {
  order: 1;
}
</style>
