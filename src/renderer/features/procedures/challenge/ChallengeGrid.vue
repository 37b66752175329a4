<!-- A row for each member, and the leader's last. -->
<script setup lang="ts">
import { Check, ChevronRight, Crown } from '@lucide/vue'
import { computed } from 'vue'
import type { ChallengeView } from '../../../../shared/procedures/challenge'
import { rollDice } from '../../../../shared/text/words'
import DiceRow from '../../../ui/dice/DiceRow.vue'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import { useTable } from '../../../client/stores/table'
import { assistLine } from '../roll/wording'
import { rowOf } from './rows'

const props = defineProps<{ challenge: ChallengeView }>()
const emit = defineEmits<{ pick: [character: string] }>()
const table = useTable()

const rows = computed(() => {
  const { members, leader, bonus, kept } = props.challenge
  return [...members, leader].map((id) => {
    const { roll, isAccepted, assist } = rowOf(props.challenge, id)
    const gained = id === leader && bonus.d8 + bonus.d6 > 0 && `gains ${rollDice(bonus)}`
    const remarks = [
      ...(roll?.outcome ? roll.cost : []),
      gained,
      kept?.character === id &&
        kept.pressure > 0 &&
        `keeps ${rollDice({ d8: 0, d6: kept.pressure })}`,
      !isAccepted && assist && assistLine(assist),
    ]
    return {
      id,
      isAccepted,
      attribute: roll?.attribute ?? (id === leader && !roll ? 'leads' : ''),
      text: roll?.text ?? '',
      dice: roll?.dice ?? [],
      outcome: roll?.outcome,
      remarks: remarks.filter(Boolean).join(' · '),
    }
  })
})
</script>

<template>
  <ol class="grid" aria-label="Members">
    <li
      v-for="row in rows"
      :key="row.id"
      :class="{ now: row.id === table.game.highlight }"
      :aria-current="row.id === table.game.highlight || undefined"
      @click="emit('pick', row.id)"
    >
      <span class="mark">
        <Check v-if="row.isAccepted" role="img" aria-label="Accepted" aria-hidden="false" />
        <Crown
          v-else-if="row.id === challenge.leader"
          role="img"
          aria-label="Leader"
          aria-hidden="false"
        />
        <ChevronRight v-else-if="row.id === table.game.highlight" aria-hidden="true" />
      </span>
      <span class="one-line name" :title="table.characterName(row.id)">{{
        table.characterName(row.id)
      }}</span>
      <span class="one-line soft">{{ row.attribute }}</span>
      <DiceRow :dice="row.dice" />
      <OutcomeName v-if="row.outcome" :outcome="row.outcome" />
      <span v-else />
      <span class="one-line soft remarks" :title="row.remarks">{{ row.remarks }}</span>
      <span v-if="row.text" class="one-line part" :title="row.text">{{ row.text }}</span>
    </li>
  </ol>
</template>

<style scoped>
.grid {
  --die: 1.75em;
  --outcome: 1.15em;
  display: grid;
  grid-template-columns:
    1.8em fit-content(28%) fit-content(16%) fit-content(36%) minmax(5.5em, auto)
    minmax(7em, 1fr);
  column-gap: 0.8em;
  text-align: start;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  min-height: 2.05em;
  padding-inline: 0.4em;
  border-radius: 0.4rem;
}

li:last-child {
  margin-top: 0.15em;
  box-shadow: 0 -1px 0 var(--line);
}

.now {
  background: var(--glow);
}

.mark svg {
  display: block;
  width: 1.15em;
  height: 1.15em;
  color: var(--brass);
}

.name {
  font: 500 1.25em/1.2 var(--serif);
}

.part {
  grid-column: 2 / -1;
  margin-top: -0.2em;
  contain: inline-size;
  font: italic 1.1em/1.3 var(--serif);
}

.remarks {
  font-size: 0.88em;
}
</style>
