<script setup lang="ts">
import { computed } from 'vue'
import { OUTCOME_NAMES, type Odds, type Outcome } from '../../../shared/game'
import { percent } from './chance'

const props = defineProps<{ odds: Odds }>()

const shares = computed(() =>
  (Object.keys(OUTCOME_NAMES) as Outcome[])
    .map((outcome) => ({ outcome, chance: props.odds[outcome] ?? 0 }))
    .filter(({ chance }) => chance > 0),
)
</script>

<template>
  <div class="odds">
    <div class="bar" aria-hidden="true">
      <span
        v-for="{ outcome, chance } in shares"
        :key="outcome"
        :data-outcome="outcome"
        :style="{ flexGrow: chance * 100 }"
      />
    </div>
    <ul aria-label="Odds">
      <li class="soft">Before the throw</li>
      <li v-for="{ outcome, chance } in shares" :key="outcome" :data-outcome="outcome">
        {{ OUTCOME_NAMES[outcome] }} <b>{{ percent(chance) }}</b>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.odds {
  width: 100%;
  max-width: 40em;
  margin-inline: auto;
}

.bar {
  display: flex;
  gap: 2px;
  height: 0.6em;
  overflow: hidden;
  border-radius: 1em;
}

.bar span {
  min-width: 2px;
  background: var(--tone);
  /* Forced colours would blank it. */
  forced-color-adjust: none;
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 0.8em;
  margin-top: 0.3em;
  font-size: 0.88em;
}

li[data-outcome] {
  color: var(--tone);
}
</style>
