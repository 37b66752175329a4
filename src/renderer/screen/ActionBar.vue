<!-- Everything that can be started. What the rules forbid just now is greyed. -->
<script setup lang="ts">
import { computed } from 'vue'
import { deus } from '../flows/deus'
import { challenge, quickRoll, roll, setUp } from '../flows/rolls'
import { throwVirtual } from '../flows/throws'
import { invite, propose } from '../flows/tools'
import { describe, note, tension } from '../flows/writing'
import KeyButton from '../keys/KeyButton.vue'
import type { ShortcutName } from '../keys/shortcuts'
import { useShortcut } from '../keys/use-shortcut'
import { useAsking } from '../stores/asking'
import { useDialogs } from '../stores/dialogs'
import { useHost } from '../stores/host'
import { useTable } from '../stores/table'

const host = useHost()
const table = useTable()
const asking = useAsking()

const actions = computed((): [ShortcutName, string, () => Promise<unknown>, boolean][] => {
  const { isIdle } = table
  const toolFree = table.game.session !== null && !table.game.tool
  return [
    ['roll', 'Roll', roll, isIdle],
    ['quick', 'Quick line', quickRoll, isIdle],
    ['challenge', 'Group', challenge, isIdle],
    ['setUp', 'Set up', setUp, isIdle],
    ['propose', 'Propose', propose, toolFree],
    ['invite', 'Invite', invite, toolFree],
    ['deus', 'Deus Ex Machina', deus, toolFree],
    ['tension', 'Tension', tension, true],
    ['note', 'Note', note, true],
  ]
})

useShortcut(
  'write',
  () => asking.start(describe),
  () => !asking.question,
)
</script>

<template>
  <footer class="row bar">
    <KeyButton
      v-for="[shortcut, label, flow, allowed] in actions"
      :key="shortcut"
      :shortcut="shortcut"
      class="quiet"
      :disabled="!allowed || !!asking.question"
      @press="asking.start(flow)"
      >{{ label }}</KeyButton
    >
    <KeyButton
      v-if="host.view?.tray?.settings?.kind === 'virtual'"
      shortcut="throwVirtual"
      class="quiet"
      :disabled="!!asking.question"
      @press="throwVirtual"
      >Throw</KeyButton
    >
    <span class="grow" />
    <KeyButton
      v-if="table.game.session"
      shortcut="endSession"
      class="quiet"
      :disabled="!table.isIdle || !!asking.question"
      @press="useDialogs().show({ name: 'endSession' })"
      >End session</KeyButton
    >
  </footer>
</template>

<style scoped>
.bar {
  gap: 0 0.35rem;
}
</style>
