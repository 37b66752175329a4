<!-- Says that a private item has arrived, but not what it is, as a neighbour may be looking. -->
<script setup lang="ts">
import { ArrowRight, Lock } from '@lucide/vue'
import { nextTick } from 'vue'
import { openTab } from '../shell/navigation'
import { scroller } from '../shell/scrolling'
import { isInboxVisible, MINE, unread } from './unread'

async function openInbox(): Promise<void> {
  await openTab(MINE)
  await nextTick()
  scroller.value?.scrollTo(0, 0)
}
</script>

<template>
  <div aria-live="polite">
    <button v-if="unread.length > 0 && !isInboxVisible" type="button" @click="openInbox">
      <Lock :size="18" aria-hidden="true" />
      <span class="grow">{{
        unread.length > 1 ? `${unread.length} things only for you` : 'Something only for you'
      }}</span>
      <ArrowRight aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  min-height: 48px;
  padding: 4px var(--side);
  border-bottom: 2px solid var(--player);
  background: var(--raised);
  font-size: var(--bar-text);
  font-weight: 650;
  text-align: start;
  animation: arrive 0.35s ease-out;
}

svg {
  color: var(--player);
}

@keyframes arrive {
  from {
    translate: 0 -100%;
  }
}
</style>
