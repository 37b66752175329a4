<!-- Plain text, in which each page's name is a link. -->
<script setup lang="ts">
import { computed, inject } from 'vue'
import { useWorld } from '../../../client/stores/world'
import { LINK_PROVIDER } from './link-provider'

const props = defineProps<{ text: string }>()
const world = inject(LINK_PROVIDER, null) ?? useWorld()
const segments = computed(() => world.finder.segments(props.text))
</script>

<template>
  <template v-for="({ text: words, targets: [page] }, at) in segments" :key="at"
    ><span
      v-if="page"
      class="link"
      :class="{ hush: page.secret }"
      role="link"
      tabindex="0"
      :title="page.secret ? `${page.name} (secret)` : undefined"
      @click="world.show(page)"
      @keydown.enter.prevent="world.show(page)"
      >{{ words }}</span
    ><template v-else>{{ words }}</template></template
  >
</template>
