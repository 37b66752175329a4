<!-- Tells a screen reader what the dice came to, and what the prompt now asks. -->
<script setup lang="ts">
import { computed } from 'vue'
import { OUTCOME_NAMES } from '../../../shared/game'
import type { Entry } from '../../../shared/log'
import type { ToolView } from '../../../shared/procedures'
import { wordingOf } from '../procedures/wordings'
import { challengeHeading } from '../procedures/challenge/wording'
import { rollTitle } from '../procedures/roll/wording'
import { useTable } from '../../client/stores/table'

/** A phone passes `turn`, which says whose turn it is, in place of "Enter accepts". */
const props = defineProps<{ turn?: string }>()
const table = useTable()

function describeTool(tool: ToolView): string {
  const { title } = wordingOf(tool).heading(tool)
  return tool.outcome ? `${OUTCOME_NAMES[tool.outcome]}. ${title}` : title
}

function describeRolls(title: string): string {
  const outcomes = table.game.rolls.flatMap(({ character, outcome }) =>
    outcome ? [`${table.characterName(character)}: ${OUTCOME_NAMES[outcome]}.`] : [],
  )
  const onReview = props.turn === undefined ? 'Enter accepts.' : ''
  return [...outcomes, table.roll?.outcome ? onReview : title].join(' ')
}

function describeEntry({ headline, outcome, changes }: Entry): string {
  return [headline, outcome && OUTCOME_NAMES[outcome], ...changes].filter(Boolean).join('. ')
}

const announcement = computed(() => {
  const { tool, challenge, latest } = table.game
  if (tool) return describeTool(tool)
  if (challenge) return describeRolls(challengeHeading(challenge).title)
  if (table.roll) return describeRolls(rollTitle(table.roll))
  return latest ? describeEntry(latest) : ''
})
</script>

<template>
  <p class="unseen" role="status" aria-label="What happened">{{ announcement }} {{ turn }}</p>
</template>
