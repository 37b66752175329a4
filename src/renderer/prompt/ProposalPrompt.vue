<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { computed } from 'vue'
import type { ProposalView } from '../../shared/view'
import { keyed } from '../ask/choice'
import ChoiceList from '../ask/ChoiceList.vue'
import { percent } from '../dice/chance'
import OutcomeName from '../dice/OutcomeName.vue'
import { playerChoices } from '../flows/people'
import { vote } from '../flows/tools'
import { useAsking } from '../stores/asking'
import { useDraft } from '../stores/draft'
import { useHost } from '../stores/host'
import ClosingText from './ClosingText.vue'
import KindKey from './KindKey.vue'
import PromptFrame from './PromptFrame.vue'
import { REMINDERS } from './reminders'
import SaidList from './SaidList.vue'
import SettleKeys from './SettleKeys.vue'
import ThrowPad from './ThrowPad.vue'
import { toolHeading } from './wording'

const props = defineProps<{ proposal: ProposalView }>()
const draft = useDraft()

const objectors = computed(() =>
  props.proposal.votes.filter((each) => each.withholds).map((each) => each.player),
)
const voters = computed(() =>
  keyed(playerChoices(({ id }) => id === props.proposal.player && 'proposes')).map((choice) => {
    const on = objectors.value.includes(choice.value)
    return choice.disabled ? choice : { ...choice, on, detail: on ? 'withholds' : 'agrees' }
  }),
)
const chance = computed(() => {
  const { now, oneFewer } = props.proposal.chance
  const standing =
    objectors.value.length > 0
      ? `It has a ${percent(now)} chance of passing as described.`
      : 'As things stand, it passes.'
  const another = objectors.value.length > 0 ? 'one more' : 'one player'
  return oneFewer === null ? standing : `${standing} If ${another} withholds: ${percent(oneFewer)}.`
})

function settle(): Promise<boolean> {
  return props.proposal.voting ? useHost().play({ type: 'call' }) : draft.accept()
}
</script>

<template>
  <PromptFrame
    :heading="toolHeading(proposal)"
    :cost="proposal.cost"
    :tight="objectors.length > 2"
    :reminder="proposal.voting ? REMINDERS.vote : REMINDERS.contested"
  >
    <SaidList :tool="proposal" />
    <template v-if="proposal.voting">
      <ChoiceList
        :choices="voters"
        :mark="Hand"
        @pick="useAsking().start(() => vote(proposal, $event))"
      />
      <p class="centred">{{ chance }}</p>
    </template>
    <ThrowPad v-else :thrown="proposal" />
    <template v-if="proposal.outcome">
      <OutcomeName :outcome="proposal.outcome" class="centred outcome" />
      <ClosingText
        :key="proposal.outcome"
        label="Final wording"
        :focused="proposal.outcome === 'amended'"
      />
    </template>
    <template #keys>
      <SettleKeys
        :ready="!proposal.waiting"
        :label="!proposal.voting ? 'Accept' : objectors.length > 0 ? 'Call the vote' : 'All agree'"
        @accept="settle"
      >
        <KindKey :kind="proposal.elementKind" />
      </SettleKeys>
    </template>
  </PromptFrame>
</template>

<style scoped>
.outcome {
  --outcome: 2.25rem;
}
</style>
