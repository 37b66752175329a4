<script setup lang="ts">
import type { RollView } from '../../../../shared/procedures/roll'
import { describe } from '../../play/flows/writing'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useAsking } from '../../../client/stores/asking'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import PromptFrame from '../../play/prompt/PromptFrame.vue'
import { accepting } from './bonus'
import RollKeys from './RollKeys.vue'
import RollTerms from './RollTerms.vue'
import RollVerdict from './RollVerdict.vue'
import SettleKeys from '../../play/prompt/SettleKeys.vue'
import ThrowPad from '../../play/prompt/ThrowPad.vue'
import { rollHeading, rollReminder, SETTING_UP } from './wording'

const props = defineProps<{ roll: RollView }>()
const table = useTable()

function accept(): Promise<boolean> {
  return useHost().play(...accepting(props.roll))
}
</script>

<template>
  <PromptFrame
    :heading="rollHeading(roll)"
    :cost="roll.cost"
    :reminder="
      roll.beneficiary && !roll.outcome ? SETTING_UP : rollReminder(roll, table.game.rules)
    "
  >
    <ThrowPad :thrown="roll" :character="roll.character" :assist="roll.assist" />
    <RollVerdict :roll="roll" @accept="accept" />
    <RollTerms v-if="roll.shift === null" :roll="roll" />
    <template #keys>
      <SettleKeys :ready="!roll.waiting" @accept="accept">
        <RollKeys
          :roll="roll"
          :assistable="table.options.assistable.includes(roll.character) || !!roll.assist"
        />
        <KeyButton shortcut="write" @press="useAsking().start(describe)">What for</KeyButton>
      </SettleKeys>
    </template>
  </PromptFrame>
</template>
