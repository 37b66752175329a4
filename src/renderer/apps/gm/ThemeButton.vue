<script setup lang="ts">
import { Moon, Sun } from '@lucide/vue'
import { computed } from 'vue'
import { useTheme } from '../../client/stores/theme'

const theme = useTheme()
const label = computed(() => (theme.dark ? 'Light theme' : 'Dark theme'))
</script>

<template>
  <button
    type="button"
    class="button quiet"
    :aria-label="label"
    :title="label"
    @click="theme.toggle()"
  >
    <component :is="theme.dark ? Sun : Moon" :size="17" />
  </button>
</template>
