<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Heading } from '../ask/choice'
import DiceRow from '../dice/DiceRow.vue'
import OddsBar from '../dice/OddsBar.vue'
import OutcomeName from '../dice/OutcomeName.vue'
import ChallengeGrid from '../procedures/challenge/ChallengeGrid.vue'
import { useFit } from '../prompt/fit'
import SaidList from '../prompt/SaidList.vue'
import { screenOf } from '../procedures'
import { challengeHeading } from '../procedures/challenge/wording'
import { assistLine, rollHeading } from '../procedures/roll/wording'
import { useTable } from '../stores/table'
import LatestEntry from '../story/LatestEntry.vue'

const table = useTable()
const stage = useTemplateRef<HTMLElement>('stage')
useFit(() => stage.value)
const thrown = computed(() => table.game.tool ?? table.roll)
const challenge = computed(() => (table.game.tool ? null : table.game.challenge))

const heading = computed((): Heading => {
  const { tool, session, latest } = table.game
  const { roll } = table
  if (tool) return screenOf(tool).heading(tool)
  if (challenge.value) return challengeHeading(challenge.value)
  if (roll) return { ...rollHeading(roll), hint: roll.assist ? assistLine(roll.assist) : '' }
  if (!session) return { over: '', title: 'Between sessions' }
  const title = session.opening ? 'The dice are dealt' : (latest?.headline ?? '')
  return { over: `Session ${session.number}`, title }
})
const told = computed(() => {
  const { tool } = table.game
  return tool && { said: screenOf(tool).said?.(tool) ?? [], remark: screenOf(tool).remark?.(tool) }
})
/** A reveal in the middle of something must not go by unseen. */
const revealed = computed(() => {
  const { latest } = table.game
  if (latest?.kind !== 'reveal' || !(thrown.value ?? challenge.value)) return ''
  return [`${latest.headline}.`, ...latest.details].join(' ')
})
const size = computed(() =>
  Math.min(challenge.value ? 3 : 5.5, Math.max(2, 34 / (thrown.value?.dice.length ?? 1))),
)
</script>

<template>
  <div ref="stage" class="stage" :class="{ tight: challenge && challenge.members.length > 3 }">
    <p class="over">{{ heading.over }}</p>
    <h2 class="few-lines">{{ heading.title }}</h2>
    <p v-if="heading.quote" class="written few-lines quote">{{ heading.quote }}</p>
    <p v-if="heading.hint" class="soft">{{ heading.hint }}</p>
    <ChallengeGrid v-if="challenge" :challenge="challenge" />
    <SaidList v-if="told" :lines="told.said" />
    <template v-if="thrown">
      <DiceRow
        v-if="thrown.dice.length > 0"
        class="centred"
        :dice="thrown.dice"
        :style="{ '--die': `${size}em` }"
      />
      <OddsBar v-if="thrown.odds" :odds="thrown.odds" />
      <OutcomeName v-if="thrown.outcome" :outcome="thrown.outcome" class="verdict" />
      <p v-if="told?.remark" class="soft">{{ told.remark }}</p>
    </template>
    <LatestEntry
      v-else-if="!challenge && table.game.latest && !table.game.session?.opening"
      :entry="table.game.latest"
    />
    <p v-if="revealed" class="written few-lines revealed">{{ revealed }}</p>
  </div>
</template>

<style scoped>
.stage {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: safe center;
  gap: 0.7em;
  min-height: 0;
  overflow: hidden;
}

.stage > * {
  flex: none;
  zoom: var(--zoom, 1);
}

.tight,
[data-crowded] {
  --lines: 1;
  gap: 0.35em;
  font-size: 0.85em;
}

.over {
  color: var(--brass);
  font-size: 0.9em;
}

h2 {
  font-size: 2.3em;
}

.quote {
  font-size: 1.6em;
  font-style: italic;
}

.revealed {
  color: var(--brass);
  font-size: 1.3em;
}

.verdict {
  --outcome: 3.2em;
}

.stage :deep(.chip) {
  font-size: 0.85em;
}
</style>
