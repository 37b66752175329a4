<script setup lang="ts">
import { OUTCOME_NAMES, type Outcome } from '../../../shared/game'

defineProps<{ outcome: Outcome }>()
</script>

<template>
  <strong class="outcome" :data-outcome="outcome">{{ OUTCOME_NAMES[outcome] }}</strong>
</template>

<style scoped>
.outcome {
  flex: none;
  color: var(--tone);
  font: 650 var(--outcome, 1.0625rem) / 1.1 var(--serif);
  letter-spacing: 0.01em;
}
</style>
