<script setup lang="ts">
import { ref } from 'vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import DialogFrame from '../../features/common/DialogFrame.vue'
import {
  keyCap,
  SHORTCUT_GROUPS,
  SHORTCUTS,
  type Shortcut,
  type ShortcutName,
} from '../../ui/keys/shortcuts'

const GROUPS: Record<string, Record<string, Shortcut>> = {
  ...SHORTCUT_GROUPS,
  'Typing dice': {
    faces: { keys: '831', does: 'The faces, in the order shown' },
    pressure: { keys: 'p4', does: 'A Pressure die, out of turn' },
    erase: { keys: '⌫', does: 'Clear the last face' },
    pick: { keys: '← →', does: 'Pick a die to overtype' },
    rows: { keys: '↑ ↓', does: 'Pick a Group Challenge’s row' },
  },
}

/** The most useful keys first. Keys that the table does not use are skipped. */
const FIRST: ShortcutName[] = [
  'roll',
  'propose',
  'invite',
  'deus',
  'challenge',
  'note',
  'accept',
  'cancel',
  'undo',
  'find',
  'setUp',
  'tension',
  'quick',
  'write',
  'amend',
]
const MOST_FIRST = 10

const host = useHost()
const table = useTable()
const isPlayed = (name: string): boolean => !host.view?.game || table.isPlayed(name)
const first = FIRST.filter(isPlayed).slice(0, MOST_FIRST)
const showsAll = ref(false)
const groups = Object.entries(GROUPS)
  .map(([title, group]) => ({
    title,
    group: Object.entries(group).filter(([name]) => isPlayed(name)),
  }))
  .filter(({ group }) => group.length > 0)
</script>

<template>
  <DialogFrame title="Keys" :width="showsAll ? '64rem' : '44rem'">
    <ul v-if="!showsAll" class="first" aria-label="The keys that matter most">
      <li v-for="name in first" :key="name">
        <kbd>{{ keyCap(SHORTCUTS[name].keys) }}</kbd> {{ SHORTCUTS[name].does }}
      </li>
    </ul>
    <div v-else class="groups" role="region" aria-label="Shortcuts" tabindex="0">
      <section v-for="{ group, title } in groups" :key="title">
        <h3 class="over">{{ title }}</h3>
        <dl>
          <template v-for="[name, { keys, does }] in group" :key="name">
            <dt>
              <kbd>{{ keyCap(keys) }}</kbd>
            </dt>
            <dd>{{ does }}</dd>
          </template>
        </dl>
      </section>
    </div>
    <template #keys>
      <button type="button" class="button" @click="showsAll = !showsAll">
        {{ showsAll ? 'The first ten' : 'All the keys' }}
      </button>
      <button type="button" class="button primary" @click="useDialogs().show({ name: 'rules' })">
        The rules
      </button>
    </template>
  </DialogFrame>
</template>

<style scoped>
.first,
.groups {
  columns: 17rem;
  column-gap: 2rem;
}

.first > li {
  display: flex;
  align-items: center;
  gap: 0.8rem;
  padding-block: 0.45rem;
  break-inside: avoid;
}

.first kbd {
  width: 3.75rem;
  font-size: 0.85rem;
  line-height: 1.6rem;
}

section {
  padding-bottom: 1rem;
  break-inside: avoid;
}

dl {
  display: grid;
  grid-template-columns: 3.6rem 1fr;
  gap: 0.3rem 0.6rem;
  margin-top: 0.4rem;
}

dt {
  text-align: end;
  white-space: nowrap;
}
</style>
