<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { DEUS_OUTCOMES, OUTCOME_NAMES, type DeusOutcome } from '../../shared/game'
import type { DeusView } from '../../shared/view'
import { keyed } from '../ask/choice'
import ChoiceList from '../ask/ChoiceList.vue'
import OutcomeName from '../dice/OutcomeName.vue'
import KeyButton from '../keys/KeyButton.vue'
import { useHost } from '../stores/host'
import ClosingText from './ClosingText.vue'
import PromptFrame from './PromptFrame.vue'
import { REMINDERS } from './reminders'
import SettleKeys from './SettleKeys.vue'
import ThrowPad from './ThrowPad.vue'
import { shiftLine, toolHeading } from './wording'

const props = defineProps<{ deus: DeusView }>()
const narration = ref('')
const ruled = ref<DeusOutcome>()
const outcome = computed(() => ruled.value ?? props.deus.outcome)
const choices = keyed(DEUS_OUTCOMES.map((value) => ({ value, label: OUTCOME_NAMES[value] })))

watch(
  () => props.deus.shift?.total,
  () => (ruled.value = undefined),
)

function overrule(): void {
  const other = DEUS_OUTCOMES.find((each) => each !== outcome.value)
  ruled.value = other === props.deus.outcome ? undefined : other
}

function accept(): Promise<boolean> {
  return useHost().play({ type: 'accept', outcome: ruled.value, text: narration.value.trim() })
}
</script>

<template>
  <PromptFrame
    :heading="toolHeading({ ...deus, outcome })"
    :cost="deus.cost"
    :reminder="REMINDERS.deus"
  >
    <ThrowPad v-if="deus.dice.length > 0" :thrown="deus" />
    <template v-if="deus.shift">
      <div class="centred verdict">
        <OutcomeName v-if="outcome" :outcome="outcome" />
        <p class="soft">{{ ruled && deus.outcome ? 'Overruled. ' : '' }}{{ shiftLine(deus) }}</p>
      </div>
      <ClosingText
        v-if="outcome"
        v-model="narration"
        label="Narration"
        :focused="false"
        @accept="accept"
      />
      <ChoiceList v-else :choices="choices" @pick="ruled = $event" />
    </template>
    <template #keys>
      <SettleKeys :ready="outcome !== null" @accept="accept">
        <KeyButton v-if="outcome" shortcut="overrule" @press="overrule">Overrule</KeyButton>
      </SettleKeys>
    </template>
  </PromptFrame>
</template>

<style scoped>
.verdict {
  --outcome: 2.25rem;
}
</style>
