<script setup lang="ts">
import { Moon, Sun } from '@lucide/vue'
import { useTheme } from '../../client/stores/theme'
import ActionButton from './ActionButton.vue'

const theme = useTheme()
</script>

<template>
  <ActionButton :name="theme.dark ? 'lightTheme' : 'darkTheme'" icon>
    <component :is="theme.dark ? Sun : Moon" :size="17" />
  </ActionButton>
</template>
