<script setup lang="ts">
import type { PageRef } from '../../../../shared/requests/queries'
import { useFetched } from '../../../client/stores/fetched'
import DialogFrame from '../../common/DialogFrame.vue'
import TablePage from './TablePage.vue'

const props = defineProps<{ page: PageRef }>()
const preview = useFetched('previewPage', () => ({ is: props.page.is, id: props.page.id }), {
  holds: true,
})
</script>

<template>
  <DialogFrame title="As the table sees it" width="44rem">
    <TablePage v-if="preview" :page="preview" />
  </DialogFrame>
</template>
