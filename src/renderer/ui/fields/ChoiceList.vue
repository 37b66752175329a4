<script setup lang="ts" generic="T">
import { Check } from '@lucide/vue'
import type { Component } from 'vue'
import { percent } from '../dice/chance'
import { useKeys } from '../keys/layers'
import type { Choice } from './choice'

const props = defineProps<{
  choices: Choice<T>[]
  cursor?: number
  mark?: Component
  wide?: boolean
}>()
const emit = defineEmits<{ pick: [value: T] }>()

useKeys(({ key, command }) => {
  const choice = props.choices.find((each) => each.key === key)
  if (!choice || command) return false
  if (!choice.disabled) emit('pick', choice.value)
  return true
})
</script>

<template>
  <ul class="choices" :class="{ many: choices.length > 10, wide }">
    <li v-for="(choice, at) in choices" :key="at">
      <button
        type="button"
        class="button"
        :class="{ cursor: at === cursor }"
        :disabled="choice.disabled"
        :aria-pressed="choice.on"
        :aria-current="at === cursor || undefined"
        :title="[choice.label, choice.detail].filter(Boolean).join(': ')"
        @click="emit('pick', choice.value)"
      >
        <kbd v-if="choice.key">{{ choice.key.toUpperCase() }}</kbd>
        <span class="grow words">
          <span class="one-line label">{{ choice.label }}</span>
          <span v-if="choice.detail" class="one-line soft small">{{ choice.detail }}</span>
        </span>
        <component :is="mark ?? Check" v-if="choice.on" :size="16" aria-hidden="true" />
        <template v-if="choice.chance !== undefined">
          <b>{{ percent(choice.chance) }}</b>
          <span class="chance" :style="{ width: `${choice.chance * 100}%` }" />
        </template>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 100%), 1fr));
  gap: 0.35rem;
  width: 100%;
  max-height: 21rem;
  padding: 3px;
  overflow-y: auto;
}

.many {
  grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
}

.wide {
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
}

.button {
  position: relative;
  gap: 0.6rem;
  width: 100%;
  height: 100%;
  min-height: 2.75rem;
  overflow: hidden;
  text-align: start;
}

.cursor {
  outline: 2px solid var(--brass);
}

.words {
  display: grid;
  line-height: 1.2;
}

.label {
  font: 500 1.125rem/1.2 var(--serif);
  font-variant-numeric: lining-nums;
}

.small {
  font-weight: 400;
}

.chance {
  position: absolute;
  bottom: 0;
  left: 0;
  height: 3px;
  background: var(--clean);
}
</style>
