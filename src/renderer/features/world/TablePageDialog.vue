<script setup lang="ts">
import { useFetched } from '../../client/stores/fetched'
import DialogFrame from '../asking/DialogFrame.vue'
import TablePage from './TablePage.vue'

const props = defineProps<{ id: string }>()
const fetched = useFetched('previewPage', () => ({ is: 'element' as const, id: props.id }), {
  holds: true,
})
</script>

<template>
  <DialogFrame title="As the table sees it" width="44rem">
    <TablePage v-if="fetched?.ok" :page="fetched.value" />
  </DialogFrame>
</template>
