<!-- What the table is deciding. The words come first and largest, and none is left out. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Heading } from '../../ui/fields/choice'
import DiceRow from '../../ui/dice/DiceRow.vue'
import OddsBar from '../../ui/dice/OddsBar.vue'
import OutcomeName from '../../ui/dice/OutcomeName.vue'
import { wordingOf } from '../../features/procedures/wordings'
import ChallengeGrid from '../../features/procedures/challenge/ChallengeGrid.vue'
import { challengeHeading } from '../../features/procedures/challenge/wording'
import { rollHeading, rollMeaning, setUpLine } from '../../features/procedures/roll/wording'
import SaidList from '../../features/play/prompt/SaidList.vue'
import { useTable } from '../../client/stores/table'

const table = useTable()
const thrown = computed(() => table.game.tool ?? table.roll)
const challenge = computed(() => (table.game.tool ? null : table.game.challenge))
const isIdea = computed(() => table.game.tool !== null && 'text' in table.game.tool)

const isUndecided = computed(() => {
  const { tool } = table.game
  return tool && 'suggestion' in tool && tool.suggestion?.open
})

const heading = computed((): Heading | undefined => {
  const { tool } = table.game
  const { roll } = table
  if (tool) return wordingOf(tool).heading(tool)
  if (challenge.value) return challengeHeading(challenge.value)
  return roll && rollHeading(roll)
})
const said = computed(() => {
  const { tool } = table.game
  return (tool && wordingOf(tool).said?.(tool)) ?? []
})
const remarks = computed(() => {
  const { tool, setUps, rules } = table.game
  const { roll } = table
  if (tool || !roll) return [tool && wordingOf(tool).remark?.(tool)].filter(Boolean)
  return [
    ...setUps
      .filter(({ id }) => roll.setUps.includes(id))
      .map((setUp) => `With ${setUpLine(setUp)}`),
    ...roll.presses.map(({ text }) => text && `Under Pressure: ${text}`),
    roll.outcome && rollMeaning(roll, rules),
    roll.outcome && roll.beneficiary && roll.cost.join(' · '),
  ].filter(Boolean)
})
/** A reveal in the middle of something must not go by unseen. An earlier one has been seen. */
const revealed = computed(() => {
  const { latest } = table.game
  if (latest?.kind !== 'reveal' || latest.id === table.shownEntry) return ''
  return [`${latest.headline}.`, ...latest.details].join(' ')
})
const size = computed(() =>
  Math.min(
    challenge.value || isIdea.value ? 3 : 5.5,
    Math.max(2, 34 / (thrown.value?.dice.length ?? 1)),
  ),
)
</script>

<template>
  <template v-if="heading">
    <p class="over">{{ heading.over }}</p>
    <h2 :style="isIdea && heading.quote ? { fontSize: '1.5em' } : {}">{{ heading.title }}</h2>
    <p v-if="heading.quote" class="written quote" :class="{ idea: isIdea }">{{ heading.quote }}</p>
    <p v-if="heading.hint" class="soft">{{ heading.hint }}</p>
  </template>
  <ChallengeGrid v-if="challenge" :challenge="challenge" />
  <SaidList :lines="said" />
  <template v-if="thrown">
    <DiceRow
      v-if="thrown.dice.length > 0"
      class="centred"
      owned
      :dice="thrown.dice"
      :style="{ '--die': `${size}em` }"
    />
    <OddsBar v-if="thrown.odds" :odds="thrown.odds" />
    <OutcomeName
      v-if="thrown.outcome && !isUndecided"
      :outcome="thrown.outcome"
      :style="{ '--outcome': isIdea ? '1.6em' : '3.2em' }"
    />
    <p v-for="(remark, at) in remarks" :key="at" class="soft">{{ remark }}</p>
  </template>
  <p v-if="revealed" class="written revealed">{{ revealed }}</p>
</template>

<style scoped>
.quote {
  font-size: 1.6em;
  font-style: italic;
}

.idea {
  font-size: 2.2em;
  line-height: 1.15;
}

.revealed {
  color: var(--brass);
  font-size: 1.3em;
}
</style>
