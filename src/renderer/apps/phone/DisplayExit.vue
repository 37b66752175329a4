<!-- Which display this is, and the way out for a phone. It shows at first, and after a touch. -->
<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { leave } from './link'
import { seat } from './seat'

const SHOWN_MS = 8000
const isShown = ref(true)
let timer: number | undefined

function show(): void {
  isShown.value = true
  clearTimeout(timer)
  timer = window.setTimeout(() => (isShown.value = false), SHOWN_MS)
}

show()
addEventListener('click', show)
onUnmounted(() => removeEventListener('click', show))
</script>

<template>
  <button v-if="isShown" type="button" class="button exit" @click="leave">
    Table display {{ seat?.number }} · Not a display? Leave
  </button>
</template>

<style scoped>
.exit {
  position: fixed;
  z-index: 10;
  bottom: 0.5rem;
  left: 0.5rem;
}
</style>
