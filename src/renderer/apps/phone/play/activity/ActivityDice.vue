<!-- The dice of the open activity, their odds and their outcome. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../../../client/stores/table'
import { circumstancesOf, rollMeaning } from '../../../../features/procedures/roll/wording'
import { wordingOf } from '../../../../features/procedures/wordings'
import DiceRow from '../../../../ui/dice/DiceRow.vue'
import OddsBar from '../../../../ui/dice/OddsBar.vue'
import OutcomeName from '../../../../ui/dice/OutcomeName.vue'
import { standaloneRoll } from './summary'
import { options } from '../../common/seat'

const { game } = useTable()
const thrown = computed(() => game.tool ?? standaloneRoll())
/** The player's own throw. `FacesCard` draws its dice. */
const ownThrow = computed(() => options.value.throws[0])
const odds = computed(() => {
  const { dice = [], odds: before } = ownThrow.value ?? thrown.value ?? {}
  return dice.some(({ face }) => face) ? null : before
})
const outcome = computed(() => (game.tool?.kind === 'invite' ? null : thrown.value?.outcome))
const remarks = computed(() => {
  const { tool, rules } = game
  const roll = standaloneRoll()
  if (!roll) return [tool && wordingOf(tool).remark?.(tool)].filter(Boolean)
  return [
    roll.outcome && rollMeaning(roll, rules),
    roll.outcome && roll.beneficiary && roll.cost.join(' · '),
    ...circumstancesOf(roll),
  ].filter(Boolean)
})
</script>

<template>
  <DiceRow v-if="thrown?.dice.length && !ownThrow" :dice="thrown.dice" class="thrown" />
  <OddsBar v-if="odds" :odds="odds" class="small" />
  <OutcomeName v-if="outcome" :outcome="outcome" class="came" />
  <p v-for="(remark, at) in remarks" :key="at" class="soft">{{ remark }}</p>
</template>

<style scoped>
.thrown {
  --die: 52px;
}

/* The legend wraps on a phone and no longer lines up with the bar, so it gets colour swatches. */
.odds :deep(ul) {
  justify-content: start;
}

.odds :deep(li[data-outcome])::before {
  display: inline-block;
  width: 0.65em;
  height: 0.65em;
  margin-inline-end: 0.3em;
  border-radius: 50%;
  background: currentColor;
  content: '';
}

.came {
  --outcome: calc(1rem + 20px);
}
</style>
