<!-- Everything that can be started. What is blocked offers to set the open thing aside, or says why not. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Start } from '../../../shared/options'
import { useAsking } from '../../client/stores/asking'
import { useDialogs } from '../../client/stores/dialogs'
import { useDrafts } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import DraftMark from '../../features/asking/DraftMark.vue'
import { pickEntry } from '../../features/play/corrections/flow'
import { tension } from '../../features/play/flows/tension'
import { describe, note } from '../../features/play/flows/writing'
import { begin } from '../../features/play/threads/flow'
import { STARTERS, type Starter } from '../../features/procedures'
import { throwVirtual } from '../../features/readers/flow'
import { nextScene, pickCondition, tick } from '../../features/tonight/flows'
import KeyButton from '../../ui/keys/KeyButton.vue'
import type { ShortcutName } from '../../ui/keys/shortcuts'
import { useShortcut } from '../../ui/keys/use-shortcut'

const host = useHost()
const table = useTable()
const asking = useAsking()

const starters = Object.entries(STARTERS).flatMap(([start, each]) =>
  each.map((starter) => [start as Start, ...starter] as const),
)
const ALWAYS: Starter[] = [
  ['tension', 'Tension', tension],
  ['note', 'Note', () => note()],
  ['establish', 'Fact', () => Promise.resolve(useDialogs().show({ name: 'fact' }))],
  ['amend', 'Amend', pickEntry],
]

/** The rest are a click away, and their keys work all the same. */
const showsAll = ref(false)
function isShown(name: ShortcutName): boolean {
  const { session, tension: tokens, tool, rolls } = table.game
  const isIdle = !tool && rolls.length === 0 && !table.game.challenge
  const likely: Partial<Record<ShortcutName, unknown>> = {
    roll: true,
    quick: !table.plays.rolls,
    challenge: isIdle,
    propose: true,
    invite: true,
    deus: session?.collective,
    tension: tokens,
    note: true,
  }
  return showsAll.value || Boolean(likely[name]) || useDrafts().hasAny(name)
}

/** An X among faces, as in "2x5", is a slip, and is refused as one. */
const awaitsFaces = computed(() => Boolean((table.game.tool ?? table.roll)?.waiting))

function endSession(): Promise<void> {
  return begin('endSession', 'End session', () => useDialogs().show({ name: 'endSession' }))
}

const isFree = (): boolean => !asking.question
useShortcut('secret', () => useDialogs().show({ name: 'fact', secret: true }), isFree)
useShortcut('pad', () => asking.start(() => note(true)), isFree)
useShortcut('nextScene', nextScene, isFree)
useShortcut('tick', () => asking.start(tick), isFree)
useShortcut('condition', () => asking.start(pickCondition), isFree)
useShortcut('write', () => asking.start(describe), isFree)
</script>

<template>
  <footer class="row bar">
    <KeyButton
      v-for="[start, shortcut, label, flow] in starters.filter(([, name]) => table.isPlayed(name))"
      v-show="isShown(shortcut)"
      :key="shortcut"
      :shortcut="shortcut"
      class="quiet"
      :class="{ soft: table.options.start[start] }"
      :disabled="!table.game.session || !!asking.question"
      @press="begin(start, label, flow)"
      >{{ label }}<DraftMark :owner="shortcut"
    /></KeyButton>
    <KeyButton
      v-for="[shortcut, label, flow] in ALWAYS.filter(([name]) => table.isPlayed(name))"
      v-show="isShown(shortcut)"
      :key="shortcut"
      :shortcut="shortcut"
      class="quiet"
      :disabled="!!asking.question"
      :keyless="shortcut === 'establish' && awaitsFaces"
      @press="asking.start(flow)"
      >{{ label }}<DraftMark :owner="shortcut"
    /></KeyButton>
    <KeyButton
      v-if="host.view?.tray?.readers.some(({ settings }) => settings.kind === 'virtual')"
      shortcut="throwVirtual"
      class="quiet"
      :disabled="!!asking.question"
      @press="throwVirtual"
      >Throw</KeyButton
    >
    <button
      type="button"
      class="button quiet soft"
      :aria-expanded="showsAll"
      @click="showsAll = !showsAll"
    >
      {{ showsAll ? 'Less' : 'More…' }}
    </button>
    <span class="grow" />
    <KeyButton
      v-if="table.game.openTitles.length > 0"
      shortcut="setAside"
      class="quiet aside"
      :class="{ soft: table.options.setAside }"
      :disabled="!!asking.question"
      @press="host.play({ type: 'setAside' })"
      >Set aside</KeyButton
    >
    <KeyButton
      v-if="table.game.session"
      shortcut="endSession"
      class="quiet"
      :class="{ soft: table.options.start.endSession }"
      :disabled="!!asking.question"
      @press="endSession"
      >End session</KeyButton
    >
  </footer>
</template>

<style scoped>
.bar {
  gap: 0;
}

.bar .button {
  padding-inline: 0.42rem;
}

/* All of them dim at each question, and by opacity each would be a layer to build. */
.bar .button:disabled,
.bar .button:disabled :deep(kbd) {
  border-color: transparent;
  color: var(--edge);
  opacity: 1;
}

.bar .button:disabled :deep(kbd) {
  border-color: var(--line);
}

/* A full stop is too small to see at the size of a letter. */
.aside :deep(kbd) {
  font-size: 1.3rem;
  line-height: 0.6rem;
  padding-bottom: 0.5rem;
}
</style>
