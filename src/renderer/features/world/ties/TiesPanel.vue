<!-- The GM's chart of ties, centred on the open page. -->
<script setup lang="ts">
import type { PageRef } from '../../../../shared/requests/queries'
import { useFetched } from '../../../client/stores/fetched'
import { useWorld } from '../../../client/stores/world'
import TieChart from './TieChart.vue'

const props = defineProps<{ around: PageRef | null }>()
const map = useFetched('map', () => ({ around: props.around ?? undefined }))
</script>

<template>
  <div class="tied">
    <TieChart v-if="map" class="grow" :map="map" :around="around" :pick="useWorld().show" />
    <p class="soft small centred">
      A line joins two where a fact of one names the other.
      {{ map?.cut ? 'These are the nearest to the open page.' : '' }}
    </p>
  </div>
</template>

<style scoped>
.tied {
  display: flex;
  flex-direction: column;
  font-size: 1rem;
}
</style>
