<script setup lang="ts">
import { nextTick, watch } from 'vue'
import { focusPrompt } from '../keys/focus'
import { useDialogs } from '../stores/dialogs'
import { useHost } from '../stores/host'
import RecapSheet from '../story/RecapSheet.vue'
import DialogFrame from './DialogFrame.vue'
import ElementDialog from './ElementDialog.vue'
import EndSessionDialog from './EndSessionDialog.vue'
import EntryDialog from './EntryDialog.vue'
import ExportDialog from './ExportDialog.vue'
import KeysDialog from './KeysDialog.vue'
import TableDialog from './TableDialog.vue'
import TrayDialog from './TrayDialog.vue'

const dialogs = useDialogs()
const host = useHost()

watch(
  () => dialogs.open,
  (open) => !open && nextTick(focusPrompt),
)
</script>

<template>
  <KeysDialog v-if="dialogs.open?.name === 'keys'" />
  <TrayDialog v-else-if="dialogs.open?.name === 'tray' && host.view?.tray" :tray="host.view.tray" />
  <template v-else-if="dialogs.open && host.view?.game">
    <TableDialog v-if="dialogs.open.name === 'table'" />
    <ExportDialog v-else-if="dialogs.open.name === 'export'" />
    <EndSessionDialog v-else-if="dialogs.open.name === 'endSession'" />
    <EntryDialog v-else-if="dialogs.open.name === 'entry'" :entry="dialogs.open.entry" />
    <ElementDialog v-else-if="dialogs.open.name === 'element'" :element="dialogs.open.element" />
    <DialogFrame v-else title="Previously…"><RecapSheet /></DialogFrame>
  </template>
</template>
