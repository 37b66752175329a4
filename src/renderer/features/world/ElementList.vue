<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { nextTick, useTemplateRef, watch } from 'vue'
import type { Listed } from '../../../shared/world'
import { iconOf, kindOf, titleOf } from './wording'
import { namedKey } from '../../../shared/links'

const props = defineProps<{ listed: Listed[]; current?: string }>()
const emit = defineEmits<{ pick: [picked: Listed] }>()
const list = useTemplateRef<HTMLElement>('list')

watch(
  () => props.current,
  async () => {
    await nextTick()
    list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
  },
)
</script>

<template>
  <ul ref="list">
    <li v-for="each in listed" :key="namedKey(each)">
      <button
        type="button"
        class="listed"
        :aria-current="namedKey(each) === current || undefined"
        @click="emit('pick', each)"
      >
        <component
          :is="iconOf(each)"
          :size="14"
          class="soft"
          role="img"
          aria-hidden="false"
          :aria-label="kindOf(each)"
        />
        <span class="one-line title" :class="{ nameless: !each.name }">{{ titleOf(each) }}</span>
        <span v-if="each.retired" class="house">Retired</span>
        <EyeOff
          v-else-if="each.secret"
          :size="13"
          class="soft"
          role="img"
          aria-hidden="false"
          aria-label="Secret"
        />
        <span v-if="each.name && each.excerpt" class="one-line soft small excerpt">{{
          each.excerpt
        }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.listed {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 0 0.45rem;
  width: 100%;
  padding: 0.3rem 0.5rem;
  border-left: 3px solid transparent;
  border-radius: 0.3rem;
  outline-offset: -2px;
}

.listed:hover .title {
  color: var(--brass);
}

.listed[aria-current] {
  border-color: var(--brass);
  background: var(--glow);
}

.title {
  font: 500 1.0625rem/1.3 var(--serif);
}

.nameless {
  font-style: italic;
  font-weight: 400;
}

.excerpt {
  grid-column: 2 / -1;
}
</style>
