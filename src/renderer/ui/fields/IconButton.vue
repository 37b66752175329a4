<!-- A small button that is only an icon. Its label is its tooltip too, unless it has a title. -->
<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string; filled?: boolean }>()
</script>

<template>
  <button type="button" class="tool" :aria-label="label" :title="label">
    <component :is="icon" :size="14" :fill="filled ? 'currentColor' : 'none'" />
  </button>
</template>
