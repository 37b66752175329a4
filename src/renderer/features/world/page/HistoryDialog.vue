<!-- The log entries that created and changed a page. -->
<script setup lang="ts">
import { useFetched } from '../../../client/stores/fetched'
import DialogFrame from '../../common/DialogFrame.vue'
import EntryCard from '../../log/EntryCard.vue'
import { useLimit } from '../use-limit'

const props = defineProps<{ id: string }>()
const { limit, mayGrow, grow } = useLimit(50)
const history = useFetched('history', () => ({ id: props.id, limit: limit.value }))
</script>

<template>
  <DialogFrame title="The page’s history" width="40rem">
    <div v-if="history">
      <button v-if="history.more && mayGrow" type="button" class="button small" @click="grow">
        Earlier
      </button>
      <EntryCard v-for="entry in history.entries" :key="entry.id" :entry="entry" />
      <p v-if="history.entries.length === 0" class="soft">
        Nothing has happened to it in play yet.
      </p>
    </div>
  </DialogFrame>
</template>
