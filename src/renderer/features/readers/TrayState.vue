<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleDot, Dices, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { TrayStatus } from '../../../shared/tray'

const { tray, what = 'Tray' } = defineProps<{ tray: TrayStatus; what?: string }>()

const LOOKS = {
  off: { icon: CircleDashed, words: 'No tray', tone: 'soft' },
  connecting: { icon: CircleDot, words: 'Tray connecting', tone: 'mixed' },
  ready: { icon: CircleCheck, words: 'Tray ready', tone: 'clean' },
  moving: { icon: Dices, words: 'Dice moving', tone: 'critical' },
  lost: { icon: TriangleAlert, words: 'Tray lost', tone: 'alarm' },
}
const look = computed(() => ({
  ...LOOKS[tray.state],
  ...(tray.problem && { icon: TriangleAlert }),
  ...(tray.problem?.code === 'not-understood' && { words: 'Tray not understood' }),
  ...(tray.problem && tray.state === 'ready' && { tone: 'mixed' }),
}))
</script>

<template>
  <span class="state" :style="{ color: `var(--${look.tone})` }" :title="tray.problem?.message">
    <component :is="look.icon" :size="15" aria-hidden="true" />
    {{ look.words.replace('Tray', what) }}
  </span>
</template>

<style scoped>
.state {
  display: inline-flex;
  align-items: center;
  gap: 0.35rem;
  font-weight: 550;
  white-space: nowrap;
}
</style>
