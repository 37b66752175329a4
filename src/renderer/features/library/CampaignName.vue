<!-- A name on one line. What tells a copy from its original is at the end, so that is never cut. -->
<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ name: string }>()
const parts = computed(() => /^(.+?)((?: \([^()]{1,12}\)){0,4})$/su.exec(props.name) ?? [])
</script>

<template>
  <span class="named" :title="name">
    <span class="one-line">{{ parts[1] }}</span>
    <span class="suffix">{{ parts[2] }}</span>
  </span>
</template>

<style scoped>
.named {
  display: flex;
}

.suffix {
  flex: none;
  white-space: pre;
}
</style>
