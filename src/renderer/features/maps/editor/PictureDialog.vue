<!-- Any picture, as large as the window. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../../client/stores/fetched'
import { useTable } from '../../../client/stores/table'
import DialogFrame from '../../common/DialogFrame.vue'
import PictureEditor from './PictureEditor.vue'

const props = defineProps<{ id: string; element?: string }>()
const { game } = useTable()
/**
 * `props.id` may be a shown part's, which stops working if that part is hidden. So the whole
 * picture's id is used once it is known.
 */
let pictureId = props.id
const fetched = useFetched('wholePicture', () => ({ id: pictureId, element: props.element }), {
  holds: true,
  again: () => game.promptId,
})
const whole = computed(() => {
  pictureId = fetched.value?.picture ?? pictureId
  return fetched.value
})
</script>

<template>
  <DialogFrame :title="whole?.page?.name || 'A picture'" width="100vw" class="large">
    <PictureEditor v-if="whole" :key="whole.picture" :whole="whole" :part="props.id" />
  </DialogFrame>
</template>

<style scoped>
dialog.large {
  height: 100vh;
  gap: 0.4rem;
  padding-block: 0.6rem 0.3rem;
}

.large > :deep(.body) {
  flex: 1;
}
</style>
