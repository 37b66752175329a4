<script setup lang="ts">
import { nextTick, watch } from 'vue'
import DisplayDialog from './DisplayDialog.vue'
import { focusPrompt } from '../../ui/keys/focus'
import SeatsDialog from '../../features/phones/SeatsDialog.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import RecapDialog from '../../features/log/RecapDialog.vue'
import ElementDialog from '../../features/world/ElementDialog.vue'
import FactDialog from '../../features/world/FactDialog.vue'
import ImportDialog from '../../features/world/ImportDialog.vue'
import MergeDialog from '../../features/world/MergeDialog.vue'
import NamingDialog from '../../features/world/NamingDialog.vue'
import RevealDialog from '../../features/world/RevealDialog.vue'
import EndSessionDialog from '../../features/play/table/EndSessionDialog.vue'
import EntryDialog from '../../features/log/EntryDialog.vue'
import ExportDialog from '../../features/log/ExportDialog.vue'
import KeysDialog from './KeysDialog.vue'
import TableDialog from '../../features/play/table/TableDialog.vue'
import TensionUsesDialog from '../../features/play/table/TensionUsesDialog.vue'
import TrayDialog from '../../features/readers/TrayDialog.vue'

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
    <ExportDialog v-else-if="dialogs.open.name === 'export'" :world="dialogs.open.world" />
    <EndSessionDialog v-else-if="dialogs.open.name === 'endSession'" />
    <EntryDialog v-else-if="dialogs.open.name === 'entry'" :entry="dialogs.open.entry" />
    <ElementDialog
      v-else-if="dialogs.open.name === 'element'"
      :page="dialogs.open.page"
      :element="dialogs.open.element"
    />
    <FactDialog
      v-else-if="dialogs.open.name === 'fact'"
      :onto="dialogs.open.onto"
      :from="dialogs.open.from"
      :secret="dialogs.open.secret"
    />
    <MergeDialog v-else-if="dialogs.open.name === 'merge'" :from="dialogs.open.from" />
    <RevealDialog
      v-else-if="dialogs.open.name === 'reveal'"
      :what="dialogs.open.what"
      :title="dialogs.open.title"
      :lines="dialogs.open.lines"
      :aliases="dialogs.open.aliases"
    />
    <NamingDialog v-else-if="dialogs.open.name === 'naming'" />
    <ImportDialog v-else-if="dialogs.open.name === 'import'" />
    <DisplayDialog v-else-if="dialogs.open.name === 'display'" />
    <TensionUsesDialog v-else-if="dialogs.open.name === 'tensionUses'" />
    <SeatsDialog v-else-if="dialogs.open.name === 'seats'" />
    <RecapDialog v-else />
  </template>
</template>
