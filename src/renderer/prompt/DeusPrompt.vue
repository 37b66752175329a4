<script setup lang="ts">
import { DEUS_OUTCOMES, OUTCOME_NAMES } from '../../shared/game'
import type { DeusView } from '../../shared/view'
import { keyed } from '../ask/choice'
import ChoiceList from '../ask/ChoiceList.vue'
import OutcomeName from '../dice/OutcomeName.vue'
import KeyButton from '../keys/KeyButton.vue'
import { useDraft } from '../stores/draft'
import { useHost } from '../stores/host'
import ClosingText from './ClosingText.vue'
import PromptFrame from './PromptFrame.vue'
import { REMINDERS } from './reminders'
import SettleKeys from './SettleKeys.vue'
import ThrowPad from './ThrowPad.vue'
import { shiftLine, toolHeading } from './wording'

const props = defineProps<{ deus: DeusView }>()
const draft = useDraft()
const choices = keyed(DEUS_OUTCOMES.map((value) => ({ value, label: OUTCOME_NAMES[value] })))

function rule(
  outcome = DEUS_OUTCOMES.find((each) => each !== props.deus.outcome),
): Promise<boolean> {
  return useHost().play({ type: 'overrule', outcome })
}
</script>

<template>
  <PromptFrame :heading="toolHeading(deus)" :cost="deus.cost" :reminder="REMINDERS.deus">
    <ThrowPad v-if="deus.dice.length > 0" :thrown="deus" />
    <template v-if="deus.shift">
      <div class="centred verdict">
        <OutcomeName v-if="deus.outcome" :outcome="deus.outcome" />
        <p class="soft">{{ deus.overruled ? 'Overruled. ' : '' }}{{ shiftLine(deus) }}</p>
      </div>
      <ClosingText v-if="deus.outcome" label="Narration" focused />
      <ChoiceList v-else :choices="choices" @pick="rule" />
    </template>
    <template #keys>
      <SettleKeys :ready="deus.outcome !== null" @accept="draft.accept()">
        <KeyButton v-if="deus.outcome" shortcut="overrule" @press="rule()">Overrule</KeyButton>
      </SettleKeys>
    </template>
  </PromptFrame>
</template>

<style scoped>
.verdict {
  --outcome: 2.25rem;
}
</style>
