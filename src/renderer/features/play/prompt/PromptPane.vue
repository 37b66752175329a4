<!-- The middle of the screen: one prompt at a time. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { scrollToUnlessTyping } from '../../../ui/keys/focus'
import { provideKeyLayer } from '../../../ui/keys/layers'
import { TOOL_PROMPTS } from '../../procedures'
import { useQuestions } from '../../../client/stores/questions'
import { useDialogs } from '../../../client/stores/dialogs'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { useWorld } from '../../../client/stores/world'
import ChallengePrompt from '../../procedures/challenge/ChallengePrompt.vue'
import { useFit } from '../../common/fit'
import IdlePrompt from '../idle/IdlePrompt.vue'
import LobbyPrompt from '../idle/LobbyPrompt.vue'
import LooseThrows from '../../readers/throws/LooseThrows.vue'
import RollPrompt from '../../procedures/roll/RollPrompt.vue'

const questions = useQuestions()
const dialogs = useDialogs()
const table = useTable()
const world = useWorld()
const pane = useTemplateRef<HTMLElement>('pane')
provideKeyLayer({ modal: false })
useFit(pane)
watch(
  () => {
    const { tool, challenge } = table.game
    const isCovered = dialogs.open !== null || world.open
    return !isCovered && (questions.question ?? tool ?? table.roll ?? challenge)?.id
  },
  (open) => open && scrollToUnlessTyping(pane.value),
)
// A refusal is shown in the prompt, wherever it was asked for.
watch(
  () => useMessages().problem,
  (problem) => problem && !dialogs.open && scrollToUnlessTyping(pane.value),
)
</script>

<template>
  <main ref="pane" tabindex="-1">
    <component
      :is="questions.question.draw"
      v-if="questions.question"
      :key="questions.question.id"
    />
    <component
      :is="TOOL_PROMPTS[table.game.tool.kind]"
      v-else-if="table.game.tool"
      :key="table.game.tool.id"
      :tool="table.game.tool"
    />
    <ChallengePrompt
      v-else-if="table.game.challenge && table.game.highlight"
      :challenge="table.game.challenge"
      :row="table.game.highlight"
    />
    <RollPrompt v-else-if="table.roll" :key="table.roll.id" :roll="table.roll" />
    <IdlePrompt v-else-if="table.game.session" :session="table.game.session" />
    <LobbyPrompt v-else />
    <LooseThrows v-if="!questions.question" />
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
  padding: 0.8rem 1.25rem 0.65rem;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: 0.9rem;
  background: radial-gradient(ellipse at 50% 25%, var(--lamp), transparent 75%) var(--felt);
}

/* A hidden roll's prompt has no glow, and has the dashed border that marks every secret. */
main:has(> .behind-screen) {
  border-color: var(--edge);
  border-style: dashed;
  background: var(--felt);
}
</style>
