<script setup lang="ts">
import { ref, watch } from 'vue'
import type { TrayView } from '../../../../shared/view'
import DialogFrame from '../../common/DialogFrame.vue'
import AddReader from './AddReader.vue'
import ReaderRow from './ReaderRow.vue'
import ReaderSettings from './ReaderSettings.vue'

const props = defineProps<{ tray: TrayView }>()
const worst = props.tray.readers.find(({ name }) => name === props.tray.name)
/**
 * The id of the expanded reader. A Pixels die has no settings, so it opens only if it has a
 * problem.
 */
const open = ref(worst?.settings.kind === 'pixels' && !worst.problem ? undefined : worst?.id)
watch(
  () => props.tray.readers,
  (readers, before) => {
    const added = readers.find(({ id }) => !before.some((each) => each.id === id))
    if (added && added.settings.kind !== 'pixels') open.value = added.id
  },
)
</script>

<template>
  <DialogFrame title="Dice tray and readers" width="44rem">
    <ul v-if="tray.readers.length > 0" class="readers" aria-label="Readers">
      <li v-for="reader in tray.readers" :key="reader.id" :aria-label="reader.name">
        <ReaderRow
          :reader="reader"
          :is-open="reader.id === open"
          @toggle="open = reader.id === open ? undefined : reader.id"
        />
        <ReaderSettings v-if="reader.id === open" :reader="reader" />
      </li>
    </ul>
    <p v-else class="soft">No tray or die is connected. You can always type the faces.</p>
    <AddReader :tray="tray" />
  </DialogFrame>
</template>

<style scoped>
.readers {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 0.35rem;
}

li {
  padding: 0.35rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
</style>
