<!-- Where an evening is prepared. Play waits behind it, just as it was. -->
<script setup lang="ts">
import { provideKeyLayer } from '../../ui/keys/layers'
import PlanList from '../tonight/PlanList.vue'

provideKeyLayer({ modal: true })
</script>

<template>
  <div class="prepare">
    <slot />
    <main tabindex="-1" class="stack">
      <PlanList />
    </main>
  </div>
</template>

<style scoped>
.prepare {
  display: grid;
  flex: 1;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 0.4rem;
  min-height: 0;
  padding: 0.4rem 0.7rem;
}
</style>
