<script setup lang="ts">
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import DialogFrame from '../../features/asking/DialogFrame.vue'
import { keyCap, SHORTCUT_GROUPS, type Shortcut } from '../../ui/keys/shortcuts'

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

const host = useHost()
const table = useTable()
const groups = Object.entries(GROUPS)
  .map(([title, group]) => ({
    title,
    group: Object.entries(group).filter(([name]) => !host.view?.game || table.isPlayed(name)),
  }))
  .filter(({ group }) => group.length > 0)
</script>

<template>
  <DialogFrame title="Keys" width="64rem">
    <div class="groups" role="region" aria-label="Shortcuts" tabindex="0">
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
      <button type="button" class="button primary" @click="useDialogs().show({ name: 'rules' })">
        The rules
      </button>
    </template>
  </DialogFrame>
</template>

<style scoped>
.groups {
  columns: 17rem;
  column-gap: 2rem;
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
