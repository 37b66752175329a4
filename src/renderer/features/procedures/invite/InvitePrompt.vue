<script setup lang="ts">
import { computed } from 'vue'
import type { InviteView } from '../../../../shared/procedures/invite'
import { keyed } from '../../../ui/fields/choice'
import ChoiceList from '../../../ui/fields/ChoiceList.vue'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import { playerChoices } from '../../play/flows/people'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useClosing } from '../../play/prompt/closing'
import ClosingText from '../../play/prompt/ClosingText.vue'
import KindKey from '../../play/prompt/KindKey.vue'
import PromptFrame from '../../play/prompt/PromptFrame.vue'
import RewordKey from '../../play/prompt/RewordKey.vue'
import SaidList from '../../play/prompt/SaidList.vue'
import SettleKeys from '../../play/prompt/SettleKeys.vue'
import { closingLabel } from '../tool'
import { answer, changeAnswer, suggest } from './flow'
import { adviceOn, inviteHeading, inviteReminder, inviteSaid, acceptChangeChoices } from './wording'

const props = defineProps<{ tool: InviteView }>()
const { start } = useQuestions()
const { text, accept } = useClosing(() => props.tool)

const answerers = computed(() => keyed(playerChoices('answer')))
const heading = computed(() => ({
  ...inviteHeading(props.tool),
  hint: props.tool.answer ? '' : adviceOn(props.tool.text),
}))
</script>

<template>
  <PromptFrame :heading="heading" :cost="tool.cost" :reminder="inviteReminder()">
    <SaidList :lines="inviteSaid(tool)" />
    <ChoiceList
      v-if="tool.suggestion?.open"
      :choices="acceptChangeChoices(tool.player)"
      @pick="useHost().play({ type: 'suggest', accepted: $event })"
    />
    <template v-else-if="tool.outcome">
      <OutcomeName :outcome="tool.outcome" class="centred outcome" />
      <ClosingText
        v-model="text"
        :label="closingLabel(tool, 'How the World should put it')"
        @accept="accept"
      />
    </template>
    <ChoiceList v-else :choices="answerers" @pick="start(() => answer(tool, $event))" />
    <template #keys>
      <SettleKeys :ready="tool.answer !== null && !tool.suggestion?.open" @accept="accept">
        <KeyButton v-if="tool.answer" shortcut="suggest" @press="start(() => suggest(tool))"
          >Suggest a change</KeyButton
        >
        <KeyButton v-if="tool.answer" shortcut="answerer" @press="start(() => changeAnswer(tool))"
          >Who answered</KeyButton
        >
        <RewordKey :tool="tool" @rewords="text ||= tool.about ?? ''" />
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
