<script setup lang="ts">
import { watch } from 'vue'
import { DEUS_OUTCOMES, OUTCOME_NAMES } from '../../../../shared/game'
import type { DeusView } from '../../../../shared/procedures/deus'
import { keyed } from '../../../ui/fields/choice'
import ChoiceList from '../../../ui/fields/ChoiceList.vue'
import { dropLeftover, leftover } from '../../questions/leftovers'
import { mergeText } from '../../questions/merge-text'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useClosing } from '../../play/prompt/closing'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import ClosingText from '../../play/prompt/ClosingText.vue'
import PromptFrame from '../../play/prompt/PromptFrame.vue'
import SettleKeys from '../../play/prompt/SettleKeys.vue'
import ThrowPad from '../../play/faces/ThrowPad.vue'
import { DEUS_REMINDER, deusHeading, shiftLine } from './wording'

const props = defineProps<{ tool: DeusView }>()
const { text } = useClosing(
  () => props.tool,
  undefined,
  () => props.tool.narration,
)
watch(
  () => props.tool.narration,
  (now, before) => (text.value = mergeText(text.value, before, now)),
)
watch(
  () => props.tool.id,
  () => {
    if (text.value || !leftover('narration')) return
    text.value = leftover('narration')
    dropLeftover('narration')
    useMessages().notify('The cancelled narration has come along.')
  },
  { immediate: true },
)
const choices = keyed(DEUS_OUTCOMES.map((value) => ({ value, label: OUTCOME_NAMES[value] })))

/** The field's text is the narration, even if the GM has emptied it. */
function accept(): Promise<boolean> {
  const words = text.value.trim()
  const emptied = !words && props.tool.narration ? [{ type: 'narrate', text: '' } as const] : []
  return useHost().play(...emptied, { type: 'accept', text: words })
}

function rule(
  outcome = DEUS_OUTCOMES.find((each) => each !== props.tool.outcome),
): Promise<boolean> {
  return useHost().play({ type: 'overrule', outcome })
}
</script>

<template>
  <PromptFrame :heading="deusHeading(tool)" :cost="tool.cost" :reminder="DEUS_REMINDER">
    <ThrowPad v-if="tool.dice.length > 0" :thrown="tool" />
    <template v-if="tool.shift">
      <div class="centred verdict">
        <OutcomeName v-if="tool.outcome" :outcome="tool.outcome" />
        <p class="soft">{{ shiftLine(tool) }}</p>
      </div>
      <ClosingText
        v-if="tool.outcome"
        v-model="text"
        :start="tool.narration"
        label="Narration"
        focused
        @accept="accept"
      />
      <ChoiceList v-else :choices="choices" @pick="rule" />
    </template>
    <template #keys>
      <SettleKeys :ready="tool.outcome !== null" @accept="accept">
        <KeyButton v-if="tool.outcome" shortcut="overrule" @press="rule()">Overrule</KeyButton>
      </SettleKeys>
    </template>
  </PromptFrame>
</template>

<style scoped>
.verdict {
  --outcome: 2.25rem;
}
</style>
