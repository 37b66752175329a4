<script setup lang="ts">
import { Eye } from '@lucide/vue'
import type { RollView } from '../../../../shared/procedures/roll'
import { describe } from '../../play/flows/writing'
import IconButton from '../../../ui/fields/IconButton.vue'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import PromptFrame from '../../play/prompt/PromptFrame.vue'
import { acceptCommands } from './bonus'
import { hideRoll, showRoll } from './hiding'
import { useRareControls } from './rare-controls'
import RollKeys from './RollKeys.vue'
import RollTerms from './RollTerms.vue'
import RollVerdict from './RollVerdict.vue'
import SettleKeys from '../../play/prompt/SettleKeys.vue'
import ThrowPad from '../../play/faces/ThrowPad.vue'
import { diceSource, rollHeading, rollReminder, SETTING_UP_REMINDER } from './wording'

const props = defineProps<{ roll: RollView }>()
const table = useTable()
const rare = useRareControls()

function accept(): Promise<boolean> {
  return useHost().play(...acceptCommands(props.roll))
}
</script>

<template>
  <PromptFrame
    :class="{ calm: !rare.areShown }"
    :heading="rollHeading(roll)"
    :cost="roll.cost"
    :reminder="
      roll.beneficiary && !roll.outcome ? SETTING_UP_REMINDER : rollReminder(roll, table.game.rules)
    "
  >
    <template v-if="roll.shift === null" #mark>
      <IconButton
        :icon="Eye"
        class="seen"
        label="The table sees this roll. Hide it"
        @mousedown.prevent
        @click="hideRoll(roll)"
      />
    </template>
    <ThrowPad :thrown="roll" :character="roll.character" :assist="roll.assist" />
    <RollVerdict :roll="roll" @accept="accept" />
    <p v-if="roll.waiting" class="soft centred few-lines">{{ diceSource(roll) }}</p>
    <RollTerms v-if="roll.shift === null" :roll="roll" />
    <template #keys>
      <SettleKeys :ready="!roll.waiting" @accept="accept">
        <RollKeys
          :roll="roll"
          :assistable="table.options.assistable.includes(roll.character) || !!roll.assist"
        />
        <KeyButton shortcut="write" @press="useQuestions().start(describe)">What for</KeyButton>
        <KeyButton
          v-if="roll.hidden"
          shortcut="hideRoll"
          aria-label="Show this roll to the table"
          @press="useQuestions().start(() => showRoll(roll))"
          >Show…</KeyButton
        >
        <KeyButton v-else shortcut="hideRoll" class="quiet soft rare" @press="hideRoll(roll)"
          >Hide from the table</KeyButton
        >
        <button
          type="button"
          class="button quiet soft"
          :aria-label="rare.areShown ? 'Less for this roll' : 'More for this roll'"
          :aria-expanded="rare.areShown"
          @click="rare.areShown = !rare.areShown"
        >
          {{ rare.areShown ? 'Less' : 'More…' }}
        </button>
      </SettleKeys>
    </template>
  </PromptFrame>
</template>

<style scoped>
.seen {
  display: inline-grid;
  margin: -0.5rem 0 -0.4rem 0.3rem;
  vertical-align: middle;
}

/* The shortcuts of these controls still work while they are hidden. */
.calm :deep(:is(.rare, .terms:not(:has(> :not(.rare))))) {
  display: none;
}
</style>
