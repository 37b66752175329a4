<script setup lang="ts">
import { computed } from 'vue'
import type { ProposalView } from '../../../../../shared/procedures/proposal'
import { onePoolUnit } from '../../../../../shared/text/words'
import { percent } from '../../../../ui/dice/chance'
import { useTable } from '../../../../client/stores/table'
import AnswerBar from './AnswerBar.vue'
import { useDraft } from '../../common/drafts'
import FormCard from '../../common/FormCard.vue'
import { isSending, play } from '../../connection/outbox'
import { me, player } from '../../common/seat'
import { lastSentText } from '../../connection/sent-texts'
import TextField from '../../common/TextField.vue'

const props = defineProps<{ proposal: ProposalView }>()
const draft = `${props.proposal.id} counter`
const agreeDraft = `${props.proposal.id} agree`
const field = useDraft(draft)
const vote = computed(() => props.proposal.votes.find((each) => each.player === player.value))
const isWriting = field('open', () => false)
const text = field('text', () => vote.value?.counter || lastSentText('withhold', props.proposal.id))
/** The Proposal's text at the time that the player began to write. */
const seen = field('seen', () => props.proposal.text)
const isOutdated = computed(() => seen.value !== props.proposal.text)
const isReworded = computed(() => props.proposal.askedAgain.includes(player.value))
const title = computed(() => {
  if (isSending(agreeDraft)) return 'Sending…'
  return vote.value ? (vote.value.withholds ? 'You withhold' : 'You agree') : 'Do you agree?'
})

function startCounter(): void {
  seen.value = props.proposal.text
  isWriting.value = true
}

function agree(): void {
  if (vote.value?.withholds !== false) play({ type: 'agree', player: player.value }, agreeDraft)
}
</script>

<template>
  <FormCard
    v-if="isWriting"
    title="Your counter-proposal"
    :draft="draft"
    :action="isOutdated ? undefined : 'Withhold'"
    closable
    data-asked
    @send="play({ type: 'withhold', player, counter: text.trim() }, draft)"
    @close="isWriting = false"
  >
    <template v-if="isOutdated" #first>
      <p class="problem" role="alert">The Proposal has been reworded. Your words are kept.</p>
      <p v-if="proposal.text" class="written reworded" dir="auto">{{ proposal.text }}</p>
    </template>
    <template #instead>
      <button type="button" class="button grow" @click="seen = proposal.text">
        I have read it
      </button>
    </template>
    <TextField v-model="text" label="What should be different if no 6 comes up?" first />
  </FormCard>
  <template v-else>
    <p v-if="isReworded" class="problem" role="status">
      It has been reworded since you voted. {{ vote?.withholds ? 'Your objection stands.' : '' }}
    </p>
    <p v-if="me?.pledged && proposal.chance.oneFewer !== null" class="soft small">
      Agreeing costs you {{ onePoolUnit(useTable().game.rules.currency) }}. If you withhold, it has
      a {{ percent(proposal.chance.oneFewer) }} chance of passing as it is.
    </p>
    <AnswerBar label="Your vote" :title="title">
      <button
        type="button"
        class="button"
        :class="{ primary: !vote }"
        :aria-pressed="vote?.withholds === false"
        @click="agree"
      >
        Agree
      </button>
      <button
        type="button"
        class="button"
        :aria-pressed="vote?.withholds === true"
        @click="startCounter"
      >
        Withhold…
      </button>
    </AnswerBar>
  </template>
</template>
