<!-- What made and changed a page. It is fetched only when it is unfolded. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { ToldElement } from '../../../../shared/world'
import { useFetched } from '../../../client/stores/fetched'
import EntryCard from '../../log/EntryCard.vue'
import { useLimit } from '../paging'

const props = defineProps<{ element: ToldElement }>()
const unfolded = ref(false)
const { limit, mayGrow, grow } = useLimit(50)
const fetched = useFetched('history', () =>
  unfolded.value ? { id: props.element.id, limit: limit.value } : null,
)
</script>

<template>
  <button
    type="button"
    class="button small quiet soft"
    :aria-expanded="unfolded"
    @click="unfolded = !unfolded"
  >
    History ({{ element.history.length }})
  </button>
  <div v-if="unfolded && fetched?.ok">
    <button v-if="fetched.value.more && mayGrow" type="button" class="button small" @click="grow">
      Earlier
    </button>
    <EntryCard v-for="entry in fetched.value.entries" :key="entry.id" :entry="entry" />
  </div>
</template>

<style scoped>
.quiet {
  align-self: start;
}
</style>
