<!-- The GM's remote control for the table display. -->
<script setup lang="ts">
import { RotateCw } from '@lucide/vue'
import { computed } from 'vue'
import { TURNS } from '../../../shared/view/stage'
import type { ExhibitRequest } from '../../../shared/requests/queries'
import { keyed } from '../../ui/fields/choice'
import ChoiceList from '../../ui/fields/ChoiceList.vue'
import DialogFrame from '../../features/common/DialogFrame.vue'
import ShownMaps from '../../features/maps/ShownMaps.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { nextIn } from '../../ui/next-in'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'

const host = useHost()
const { game } = useTable()
const turn = computed(() => host.view?.display.turn ?? 0)
const choices = computed(() =>
  keyed<ExhibitRequest>([
    { value: { kind: 'play' }, label: 'Follow the game' },
    { value: { kind: 'blank' }, label: 'Blank' },
    { value: { kind: 'map' }, label: 'The World’s ties' },
    {
      value: { kind: 'recap' },
      label: 'Previously…',
      disabled: game.sessions < (game.session ? 2 : 1),
    },
    { value: { kind: 'rules' }, label: 'The rules' },
  ]).map((choice) => ({
    ...choice,
    on: choice.value.kind === (game.stage.exhibit?.kind ?? 'play'),
  })),
)

async function show(order: ExhibitRequest): Promise<void> {
  if (await host.change('exhibit', order)) useDialogs().close()
}

function rotate(): Promise<boolean> {
  return host.change('turnDisplay', { degrees: nextIn(TURNS, turn.value) ?? 0 })
}
</script>

<template>
  <DialogFrame title="On the table display" width="40rem">
    <ChoiceList :choices="choices" @pick="show" />
    <p class="soft">
      Each page of the World, and each entry of the log, has a button that puts it there. Play takes
      the display back, unless it is blank.
    </p>
    <ShownMaps />
    <template #keys>
      <KeyButton shortcut="rotate" data-repeats @press="rotate"
        ><RotateCw :size="15" /> Turn it (now {{ turn }}°)</KeyButton
      >
      <KeyButton v-if="!host.view?.display.open" shortcut="display" @press="host.openDisplay()"
        >Open the display</KeyButton
      >
    </template>
  </DialogFrame>
</template>
