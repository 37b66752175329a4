<script setup lang="ts">
import {
  ChevronDown,
  CircleQuestionMark,
  Dices,
  Download,
  LibraryBig,
  Redo2,
  Search,
  Smartphone,
  Tv,
  Undo2,
  Users,
} from '@lucide/vue'
import { computed } from 'vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { usePlaces } from '../../client/stores/places'
import { useTable } from '../../client/stores/table'
import { useSteps } from '../../features/play/steps'
import ReadersStatus from '../../features/readers/ReadersStatus.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { SHORTCUT_GROUPS } from '../../ui/keys/shortcuts'
import { availableShortcuts, useShortcut } from '../../ui/keys/use-shortcut'
import PlaceTabs from './PlaceTabs.vue'
import ThemeButton from './ThemeButton.vue'

const host = useHost()
const table = useTable()
const { show } = useDialogs()
const { undo, redo } = useSteps()

const EXHIBITS = {
  blank: 'Blank',
  map: 'The ties',
  picture: 'A picture',
  join: 'The code',
  rules: 'The rules',
  recap: 'Previously…',
  element: 'A page',
  entry: 'An entry',
}
const exhibit = computed(() => table.game.stage.exhibit && EXHIBITS[table.game.stage.exhibit.kind])
const seats = computed(() => host.view?.seats)
const here = computed(
  () => seats.value?.devices.filter(({ admitted, connected }) => admitted && connected).length,
)
/** A prompt behind another place is out of sight, so nothing is offered that would answer it. */
function find(): void {
  const unseen =
    usePlaces().current !== 'play'
      ? { ...SHORTCUT_GROUPS['In a prompt'], ...SHORTCUT_GROUPS['On a roll'] }
      : {}
  const actions = availableShortcuts().filter((name) => name !== 'find' && !(name in unseen))
  show({ name: 'find', actions })
}

useShortcut('exhibit', () => show({ name: 'display' }))
</script>

<template>
  <header class="bar">
    <button
      type="button"
      class="button quiet"
      aria-label="Campaigns"
      title="Campaigns"
      @click="host.change('closeCampaign', {})"
    >
      <LibraryBig :size="17" />
    </button>
    <h1 class="one-line" :title="table.game.name">{{ table.game.name }}</h1>
    <PlaceTabs />
    <span v-if="table.game.session" class="soft session"
      >Session {{ table.game.session.number }}</span
    >
    <span class="grow" />
    <KeyButton
      shortcut="undo"
      capless
      data-repeats
      class="quiet step"
      :disabled="!table.game.undo"
      @press="undo"
    >
      <Undo2 :size="16" /><span class="one-line">{{
        table.game.undo ? `Undo: ${table.game.undo}` : 'Undo'
      }}</span>
    </KeyButton>
    <KeyButton
      shortcut="redo"
      capless
      data-repeats
      class="quiet step"
      :aria-label="table.game.redo ? undefined : 'Redo'"
      :disabled="!table.game.redo"
      @press="redo"
    >
      <Redo2 :size="16" /><span v-if="table.game.redo" class="one-line"
        >Redo: {{ table.game.redo }}</span
      >
    </KeyButton>
    <KeyButton
      v-if="host.view?.tray"
      shortcut="tray"
      capless
      class="quiet"
      @press="show({ name: 'tray' })"
      ><Dices
        v-if="host.view.tray.readers.length === 0"
        :size="16"
        role="img"
        aria-hidden="false"
        aria-label="Dice readers" /><ReadersStatus v-else :tray="host.view.tray"
    /></KeyButton>
    <KeyButton
      v-show="seats"
      shortcut="phones"
      capless
      class="quiet"
      :class="{ problem: seats?.trouble }"
      :aria-label="
        seats ? `Phones are on: ${here} here${seats.trouble ? ', with a problem' : ''}` : 'Phones'
      "
      @press="show({ name: 'seats' })"
      ><Smartphone :size="16" /><span v-if="seats">{{
        seats.trouble ? '!' : here
      }}</span></KeyButton
    >
    <KeyButton shortcut="table" capless class="quiet" @press="show({ name: 'table' })"
      ><Users :size="16" /> Table</KeyButton
    >
    <KeyButton shortcut="export" capless class="quiet" @press="show({ name: 'export' })"
      ><Download :size="16" /> Export</KeyButton
    >
    <KeyButton
      shortcut="display"
      capless
      class="quiet"
      aria-label="Table display"
      @press="host.openDisplay()"
      ><Tv :size="17"
    /></KeyButton>
    <KeyButton
      v-if="host.view?.display.open || exhibit"
      shortcut="exhibit"
      capless
      class="quiet step"
      :aria-pressed="exhibit ? true : undefined"
      :aria-label="`On the table display: ${exhibit || 'the game'}`"
      @press="show({ name: 'display' })"
      ><span v-if="exhibit" class="one-line">{{ exhibit }}</span
      ><ChevronDown :size="15"
    /></KeyButton>
    <KeyButton shortcut="find" capless class="quiet" aria-label="Find anything" @press="find"
      ><Search :size="16"
    /></KeyButton>
    <ThemeButton />
    <KeyButton
      shortcut="keys"
      capless
      class="quiet"
      aria-label="Keys and rules"
      @press="show({ name: 'keys' })"
      ><CircleQuestionMark :size="17"
    /></KeyButton>
  </header>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  gap: 0.15rem;
}

h1 {
  margin-inline: 0.2rem 0.6rem;
  font-size: 1.3rem;
}

.session {
  flex: none;
}

.step {
  flex: 0 1 auto;
  min-width: 2rem;
  max-width: 17rem;
}

@media (width < 66rem) {
  .step {
    max-width: 20vw;
  }
}

@media (width < 40rem) {
  .bar {
    flex-wrap: wrap;
  }
}
</style>
