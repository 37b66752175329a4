<!-- What an open roll is made of, and changing it: its dice, its Pressure, its set-ups. -->
<script setup lang="ts">
import { EyeOff, X } from '@lucide/vue'
import { computed } from 'vue'
import type { CommandOf } from '../../../../shared/commands'
import { LIMITS } from '../../../../shared/game'
import type { RollView } from '../../../../shared/procedures/roll'
import DiceStepper from '../../../ui/dice/DiceStepper.vue'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { press } from './flow'
import { showSetUp } from './hiding'
import { usableSetUps } from './usable-set-ups'
import { diceCount, setUpLine } from './wording'

const props = defineProps<{ roll: RollView }>()
const table = useTable()
const held = computed(() =>
  usableSetUps(table.game.setUps, props.roll.character, props.roll.hidden),
)
/** Hidden set-ups, which a roll that the table sees cannot use. */
const hiddenSetUps = computed(() =>
  usableSetUps(table.game.setUps, props.roll.character, true).filter(
    (each) => !held.value.includes(each),
  ),
)

function change(terms: Omit<CommandOf<'changeRoll'>, 'type'>): Promise<boolean> {
  return useHost().play({ type: 'changeRoll', character: props.roll.character, ...terms })
}

function withdrawPress(index?: number): Promise<boolean> {
  return useHost().play({ type: 'withdrawPress', character: props.roll.character, index })
}

function toggle(id: string): Promise<boolean> {
  const { setUps } = props.roll
  return change({
    setUps: setUps.includes(id) ? setUps.filter((each) => each !== id) : [...setUps, id],
  })
}

useShortcut(
  'useSetUps',
  () => change({ hold: props.roll.setUps.length > 0 }),
  () => held.value.length > 0,
)
</script>

<template>
  <div class="row centred small terms">
    <DiceStepper
      size="d8"
      class="rare"
      :count="diceCount(roll).d8"
      :is-fewest="roll.own.d8 === 1"
      :is-most="roll.own.d8 === LIMITS.dice"
      @fewer="change({ dice: roll.own.d8 - 1 })"
      @more="change({ dice: roll.own.d8 + 1 })"
    />
    <DiceStepper
      size="d6"
      :class="{ rare: diceCount(roll).d6 === 0 }"
      :count="diceCount(roll).d6"
      :is-fewest="roll.own.d6 + roll.presses.length === 0"
      :is-most="roll.own.d6 === LIMITS.dice"
      @fewer="roll.own.d6 > 0 ? change({ pressure: roll.own.d6 - 1 }) : withdrawPress()"
      @more="change({ pressure: roll.own.d6 + 1 })"
    />
    <KeyButton
      shortcut="press"
      class="quiet small rare"
      @press="useQuestions().start(() => press(roll))"
      >Pressure, with a reason</KeyButton
    >
    <button
      v-for="({ text, tension }, at) in roll.presses"
      :key="at"
      type="button"
      class="button small pressed"
      :title="`Take this Pressure die back${text && `: ${text}`}`"
      @click="withdrawPress(at)"
    >
      <span class="one-line">{{ tension ? 'Bought' : 'Pressure' }}{{ text && `: ${text}` }}</span>
      <X :size="13" aria-hidden="true" />
    </button>
    <button
      v-for="(setUp, at) in held"
      :key="setUp.id"
      type="button"
      class="button small held"
      :title="setUp.text"
      :aria-pressed="roll.setUps.includes(setUp.id)"
      @click="toggle(setUp.id)"
    >
      <kbd v-if="at === 0" aria-hidden="true">U</kbd>
      <span class="one-line"
        >{{ roll.setUps.includes(setUp.id) ? 'Using' : 'Holding back' }}
        {{ setUpLine(setUp) }}</span
      >
    </button>
    <button
      v-for="setUp in hiddenSetUps"
      :key="setUp.id"
      type="button"
      class="button small held"
      title="Show it to the table, and use it"
      @click="useQuestions().start(() => showSetUp(setUp, roll))"
    >
      <EyeOff :size="13" />
      <span class="one-line">Hidden, so not used: {{ setUpLine(setUp) }}</span>
    </button>
  </div>
</template>

<style scoped>
.pressed {
  max-width: 16rem;
}

.held {
  max-width: 34rem;
}
</style>
