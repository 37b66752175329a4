<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import EntryDialog from '../../features/log/EntryDialog.vue'
import ExportDialog from '../../features/log/ExportDialog.vue'
import RecapDialog from '../../features/log/recap/RecapDialog.vue'
import PictureDialog from '../../features/maps/editor/PictureDialog.vue'
import SeatsDialog from '../../features/phones/SeatsDialog.vue'
import EndSessionDialog from '../../features/play/table/EndSessionDialog.vue'
import TableDialog from '../../features/play/table/TableDialog.vue'
import TensionUsesDialog from '../../features/play/table/TensionUsesDialog.vue'
import ReadersDialog from '../../features/readers/setup/ReadersDialog.vue'
import PageSettingsDialog from '../../features/world/page/PageSettingsDialog.vue'
import FactDialog from '../../features/world/filing/FactDialog.vue'
import RulesDialog from '../../features/help/RulesDialog.vue'
import HistoryDialog from '../../features/world/page/HistoryDialog.vue'
import ImportDialog from '../../features/world/import/ImportDialog.vue'
import MergeDialog from '../../features/world/page/MergeDialog.vue'
import MoveDialog from '../../features/world/page/MoveDialog.vue'
import ShowDialog from '../../features/world/show/ShowDialog.vue'
import ShowPageDialog from '../../features/world/show/ShowPageDialog.vue'
import TablePageDialog from '../../features/world/show/TablePageDialog.vue'
import DisplayDialog from './DisplayDialog.vue'
import KeysDialog from './KeysDialog.vue'

const { open } = storeToRefs(useDialogs())
const host = useHost()
</script>

<template>
  <KeysDialog v-if="open?.name === 'keys'" />
  <RulesDialog v-else-if="open?.name === 'rules'" />
  <ReadersDialog v-else-if="open?.name === 'tray' && host.view?.tray" :tray="host.view.tray" />
  <template v-else-if="open && host.view?.game">
    <TableDialog v-if="open.name === 'table'" :opening="open" />
    <ExportDialog v-else-if="open.name === 'export'" :world="open.world" />
    <EndSessionDialog v-else-if="open.name === 'endSession'" />
    <EntryDialog v-else-if="open.name === 'entry'" :entry="open.entry" />
    <PageSettingsDialog
      v-else-if="open.name === 'element'"
      :page="open.page"
      :element="open.element"
    />
    <FactDialog v-else-if="open.name === 'fact'" :from="open.from" :secret="open.secret" />
    <MergeDialog v-else-if="open.name === 'merge'" :from="open.from" />
    <ShowDialog v-else-if="open.name === 'show'" :showing="open" />
    <MoveDialog v-else-if="open.name === 'move'" :from="open.from" :fact="open.fact" />
    <ShowPageDialog
      v-else-if="open.name === 'showPage'"
      :page="open.page"
      :document="open.document"
      :embedded="open.embedded"
    />
    <TablePageDialog v-else-if="open.name === 'asTheTable'" :page="open.page" />
    <HistoryDialog v-else-if="open.name === 'history'" :id="open.id" />
    <PictureDialog
      v-else-if="open.name === 'picture'"
      :id="open.id"
      :key="open.id"
      :element="open.element"
    />
    <ImportDialog v-else-if="open.name === 'import'" :source="open.source" />
    <DisplayDialog v-else-if="open.name === 'display'" />
    <TensionUsesDialog v-else-if="open.name === 'tensionUses'" />
    <SeatsDialog v-else-if="open.name === 'seats'" />
    <RecapDialog v-else />
  </template>
</template>
