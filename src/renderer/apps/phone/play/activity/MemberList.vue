<!-- How each member of a Group Challenge has done, the leader last. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ChallengeView } from '../../../../../shared/procedures/challenge'
import { rollDice } from '../../../../../shared/text/words'
import { useTable } from '../../../../client/stores/table'
import PersonBadge from '../../../../features/common/PersonBadge.vue'
import { assistLine } from '../../../../features/procedures/roll/wording'
import { rowOf } from '../../../../features/procedures/challenge/rows'
import DiceRow from '../../../../ui/dice/DiceRow.vue'
import OutcomeName from '../../../../ui/dice/OutcomeName.vue'

const props = defineProps<{ challenge: ChallengeView }>()
const table = useTable()
const rows = computed(() => {
  const { members, leader, bonus } = props.challenge
  return [...members, leader].map((id) => {
    const { roll, assist } = rowOf(props.challenge, id)
    const remarks = [
      id === leader && (bonus.d8 + bonus.d6 > 0 ? `Leads, and gains ${rollDice(bonus)}` : 'Leads'),
      roll?.attribute,
      assist && assistLine(assist),
    ]
    return { id, sheet: table.character(id), roll, remark: remarks.filter(Boolean).join(' · ') }
  })
})
</script>

<template>
  <ol class="stack" aria-label="Members">
    <li v-for="{ id, sheet, roll, remark } in rows" :key="id">
      <PersonBadge :name="sheet?.name ?? ''" :player="sheet?.player" :portrait="sheet?.portrait" />
      <div class="row grow">
        <p class="who">
          <span class="written">{{ sheet?.label }}</span>
          <span class="soft small">{{ remark }}</span>
        </p>
        <DiceRow v-if="roll" :dice="roll.dice" />
        <OutcomeName v-if="roll?.outcome" :outcome="roll.outcome" />
        <p v-if="roll?.text" class="written soft part">{{ roll.text }}</p>
      </div>
    </li>
  </ol>
</template>

<style scoped>
li {
  --badge: 40px;
  --die: 30px;
  display: flex;
  align-items: start;
  gap: 10px;
}

.row {
  gap: 2px 8px;
  min-height: 40px;
}

.who {
  display: grid;
  margin-inline-end: auto;
}

.part {
  flex-basis: 100%;
}
</style>
