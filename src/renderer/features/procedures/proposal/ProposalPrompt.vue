<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { computed } from 'vue'
import type { ProposalView } from '../../../../shared/procedures/proposal'
import { listOf } from '../../../../shared/text/words'
import { keyed } from '../../../ui/fields/choice'
import ChoiceList from '../../../ui/fields/ChoiceList.vue'
import { percent } from '../../../ui/dice/chance'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import { playerChoices } from '../../play/flows/people'
import { vote } from './flow'
import { useQuestions } from '../../../client/stores/questions'
import { useClosing } from '../../play/prompt/closing'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import ClosingText from '../../play/prompt/ClosingText.vue'
import KindKey from '../../play/prompt/KindKey.vue'
import PromptFrame from '../../play/prompt/PromptFrame.vue'
import RewordKey from '../../play/prompt/RewordKey.vue'
import SaidList from '../../play/prompt/SaidList.vue'
import SettleKeys from '../../play/prompt/SettleKeys.vue'
import { closingLabel } from '../tool'
import ThrowPad from '../../play/faces/ThrowPad.vue'
import {
  CONTESTED_REMINDER,
  objections,
  proposalHeading,
  proposalSaid,
  votingReminder,
} from './wording'

const props = defineProps<{ tool: ProposalView }>()
const start = computed(() => (props.tool.outcome === 'amended' ? props.tool.text : ''))
const { text, accept } = useClosing(
  () => props.tool,
  () => props.tool.outcome,
  () => start.value,
)

const objectors = computed(() => objections(props.tool).map(({ player }) => player))
const unasked = computed(() => props.tool.askedAgain.filter((id) => !objectors.value.includes(id)))

function standingOf(id: string): string {
  if (unasked.value.includes(id)) return 'is asked again'
  return useTable().awaitedFrom(id) ? 'has not voted' : 'agrees'
}

const voters = computed(() =>
  keyed(playerChoices('vote')).map((choice) => {
    const on = objectors.value.includes(choice.value)
    if (choice.disabled) return choice
    return { ...choice, on, detail: on ? 'withholds' : standingOf(choice.value) }
  }),
)
const chance = computed(() => {
  const { now, oneFewer } = props.tool.chance
  const isContested = objectors.value.length > 0
  const standing = isContested
    ? `It has a ${percent(now)} chance of passing as described.`
    : 'As things stand, it passes.'
  if (oneFewer === null) return standing
  return isContested
    ? `${standing} If one more withholds, the chance is ${percent(oneFewer)}.`
    : `${standing} If one player withholds, the chance is ${percent(oneFewer)}.`
})

function settle(): unknown {
  if (!props.tool.voting) return accept()
  const names = listOf(unasked.value.map(useTable().playerName))
  const warning = `${names} agreed only to the earlier words. Wait, or do it again if they agree to these.`
  if (unasked.value.length > 0 && !useMessages().warnOrConfirm(warning)) return
  return useHost().play({ type: 'call' })
}
</script>

<template>
  <PromptFrame
    :heading="proposalHeading(tool)"
    :cost="tool.cost"
    :tight="objectors.length > 2"
    :reminder="tool.voting ? votingReminder() : CONTESTED_REMINDER"
  >
    <SaidList :lines="proposalSaid(tool)" />
    <template v-if="tool.voting">
      <ChoiceList
        :choices="voters"
        :mark="Hand"
        @pick="useQuestions().start(() => vote(tool, $event))"
      />
      <p class="centred">{{ chance }}</p>
    </template>
    <ThrowPad v-else :thrown="tool" />
    <template v-if="tool.outcome">
      <OutcomeName :outcome="tool.outcome" class="centred outcome" />
      <ClosingText
        :key="tool.outcome"
        v-model="text"
        :start="start"
        :label="closingLabel(tool, 'Final wording')"
        :focused="tool.outcome === 'amended'"
        @accept="accept"
      />
    </template>
    <template #keys>
      <SettleKeys
        :ready="!tool.waiting"
        :label="!tool.voting ? 'Accept' : objectors.length > 0 ? 'Call the vote' : 'All agree'"
        @accept="settle"
      >
        <RewordKey :tool="tool" />
        <KindKey :kind="tool.elementKind" />
      </SettleKeys>
    </template>
  </PromptFrame>
</template>

<style scoped>
.outcome {
  --outcome: 2.25rem;
}
</style>
