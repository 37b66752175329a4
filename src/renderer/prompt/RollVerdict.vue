<!-- A d8 roll's outcome on review, with the choices that are the GM's. -->
<script setup lang="ts">
import { computed } from 'vue'
import { CONSEQUENCES, OUTCOME_NAMES, type Consequence, type Rung } from '../../shared/game'
import type { RollView } from '../../shared/view'
import OutcomeName from '../dice/OutcomeName.vue'
import { useShortcut } from '../keys/use-shortcut'
import { useRulings } from '../stores/rulings'
import { rollMeaning } from './wording'

const props = defineProps<{ roll: RollView; outcome: Rung }>()
const rulings = useRulings()
const consequence = computed(() => rulings.consequenceOf(props.roll))

const CONSEQUENCE_NAMES: Record<Consequence, string> = {
  none: 'None',
  tension: 'Tension for the GM',
  pressure: 'A Pressure die',
}

useShortcut(
  'kind',
  () => {
    const at = CONSEQUENCES.findIndex((each) => each === consequence.value)
    return rulings.rule(props.roll, props.outcome, CONSEQUENCES[(at + 1) % CONSEQUENCES.length])
  },
  () => consequence.value !== undefined,
)
</script>

<template>
  <div class="verdict">
    <OutcomeName :outcome="outcome" />
    <p class="soft">
      <template v-if="roll.outcome && outcome !== roll.outcome"
        >Overruled: the dice say {{ OUTCOME_NAMES[roll.outcome] }}.
      </template>
      {{ rollMeaning(roll, outcome) }}
    </p>
    <div v-if="consequence" class="row centred" role="group" aria-label="Consequence">
      <kbd aria-hidden="true">K</kbd> <span class="soft">Consequence</span>
      <button
        v-for="each in CONSEQUENCES"
        :key="each"
        type="button"
        class="button small"
        :aria-pressed="each === consequence"
        @click="rulings.rule(roll, outcome, each)"
      >
        {{ CONSEQUENCE_NAMES[each] }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.verdict {
  --outcome: calc(1.2rem + var(--gap) * 1.6);
  display: grid;
  gap: calc(var(--gap) / 2.5);
  text-align: center;
}
</style>
