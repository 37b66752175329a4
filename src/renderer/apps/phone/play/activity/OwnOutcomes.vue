<!-- How the player's own rolls in a Group Challenge came out, and what that does for the leader. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Outcome } from '../../../../../shared/game'
import type { ChallengeView } from '../../../../../shared/procedures/challenge'
import { useTable } from '../../../../client/stores/table'
import { rollMeaning } from '../../../../features/procedures/roll/wording'
import { rowOf } from '../../../../features/procedures/challenge/rows'
import OutcomeName from '../../../../ui/dice/OutcomeName.vue'
import { ownCharacters } from '../../common/seat'

const props = defineProps<{ challenge: ChallengeView }>()
const table = useTable()

function describeEffect(outcome: Outcome, name: string): string {
  const leader = table.characterName(props.challenge.leader)
  if (outcome === 'disastrous') return `${name} gives ${leader} a Pressure die, and the GM Tension.`
  if (outcome === 'grim') return `${name} earns ${leader} nothing, and gives the GM Tension.`
  return `${name} earns ${leader} a d8.`
}

const parts = computed(() =>
  ownCharacters.value.flatMap(({ id, label }) => {
    const outcome = rowOf(props.challenge, id).roll?.outcome
    if (!outcome) return []
    const roll = table.rollOf(id)
    const meaning =
      roll?.purpose === 'lead'
        ? rollMeaning(roll, table.game.rules)
        : describeEffect(outcome, label)
    return { id, outcome, meaning }
  }),
)
</script>

<template>
  <div v-for="{ id, outcome, meaning } in parts" :key="id" class="part">
    <OutcomeName :outcome="outcome" />
    <p class="soft">{{ meaning }}</p>
  </div>
</template>

<style scoped>
.part {
  --outcome: calc(1rem + 20px);
}
</style>
