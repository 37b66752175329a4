<!-- What the GM prepares for an evening: the plan, and the clocks. -->
<script setup lang="ts">
import { Minus, Plus, X } from '@lucide/vue'
import type { CommandOf } from '../../../shared/commands'
import IconButton from '../../ui/fields/IconButton.vue'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import AddField from '../asking/AddField.vue'
import DialogFrame from '../asking/DialogFrame.vue'
import ClockFace from './ClockFace.vue'
import PlanList from './PlanList.vue'

const host = useHost()
const { game } = useTable()

function add(typed: string): Promise<boolean> {
  const [, name = typed, size] = /^(.+?)[\s,:]+([1-9]\d?)$/.exec(typed) ?? []
  return host.play({ type: 'addClock', name, size: size ? Number(size) : undefined, secret: true })
}

function edit(clock: string, changes: Omit<CommandOf<'editClock'>, 'type' | 'clock'>): unknown {
  return host.play({ type: 'editClock', clock, ...changes })
}

function rename(clock: string, { target }: Event): unknown {
  return edit(clock, { name: (target as HTMLInputElement).value })
}
</script>

<template>
  <DialogFrame title="Tonight" width="40rem">
    <h3 class="over">The plan</h3>
    <p class="soft small">
      Only you see it. A scene shows you its page, and the table only its name. What you do not play
      stays for next time.
    </p>
    <PlanList />
    <h3 class="over">Clocks and counters</h3>
    <ul v-if="game.clocks.length > 0" class="stack clocks">
      <li v-for="clock in game.clocks" :key="clock.id" class="row">
        <ClockFace :clock="clock" />
        <input
          class="field grow"
          dir="auto"
          :value="clock.name"
          aria-label="The clock’s name"
          maxlength="100"
          @change="rename(clock.id, $event)"
        />
        <IconButton
          :icon="Minus"
          :label="`Turn ${clock.name} back`"
          :disabled="clock.value === 0"
          @click="host.play({ type: 'tick', clock: clock.id, delta: -1 })"
        />
        <IconButton
          :icon="Plus"
          :label="`Tick ${clock.name}`"
          :disabled="clock.value === clock.size"
          @click="host.play({ type: 'tick', clock: clock.id, delta: 1 })"
        />
        <label class="check small"
          ><input
            type="checkbox"
            :checked="!clock.secret"
            @change="edit(clock.id, { secret: !clock.secret })"
          />
          The table sees it</label
        >
        <IconButton
          :icon="X"
          :label="`Retire ${clock.name}`"
          title="Retire it"
          @click="edit(clock.id, { retired: true })"
        />
      </li>
    </ul>
    <AddField
      aria-label="A new clock"
      placeholder="+ A name and its segments, as in “The tide 6”. With no number it is a counter."
      draft="clock"
      :add="add"
    />
  </DialogFrame>
</template>

<style scoped>
.clocks {
  gap: 0.3rem;
}

.clocks .field {
  flex-basis: 8rem;
  width: auto;
}
</style>
