<script setup lang="ts">
import { computed } from 'vue'
import type { InviteView } from '../../shared/view'
import { keyed } from '../ask/choice'
import ChoiceList from '../ask/ChoiceList.vue'
import OutcomeName from '../dice/OutcomeName.vue'
import { playerChoices } from '../flows/people'
import { adviceOn, answer, suggest } from '../flows/tools'
import KeyButton from '../keys/KeyButton.vue'
import { useAsking } from '../stores/asking'
import { useDraft } from '../stores/draft'
import ClosingText from './ClosingText.vue'
import KindKey from './KindKey.vue'
import PromptFrame from './PromptFrame.vue'
import { REMINDERS } from './reminders'
import SaidList from './SaidList.vue'
import SettleKeys from './SettleKeys.vue'
import { toolHeading } from './wording'

const props = defineProps<{ invite: InviteView }>()
const { start } = useAsking()
const draft = useDraft()

const answerers = computed(() =>
  keyed(playerChoices(({ id }) => id === props.invite.player && 'asks')),
)
const heading = computed(() => ({
  ...toolHeading(props.invite),
  hint: props.invite.answer ? '' : adviceOn(props.invite.text),
}))
</script>

<template>
  <PromptFrame :heading="heading" :cost="invite.cost" :reminder="REMINDERS.invite">
    <SaidList :tool="invite" />
    <template v-if="invite.outcome">
      <OutcomeName :outcome="invite.outcome" class="centred outcome" />
      <ClosingText label="How the World should put it" :focused="false" />
    </template>
    <ChoiceList v-else :choices="answerers" @pick="start(() => answer(invite, $event))" />
    <template #keys>
      <SettleKeys :ready="invite.answer !== null" @accept="draft.accept()">
        <KeyButton v-if="invite.answer" shortcut="suggest" @press="start(() => suggest(invite))"
          >Suggest a change</KeyButton
        >
        <KindKey :kind="invite.elementKind" />
      </SettleKeys>
    </template>
  </PromptFrame>
</template>

<style scoped>
.outcome {
  --outcome: 2.25rem;
}
</style>
