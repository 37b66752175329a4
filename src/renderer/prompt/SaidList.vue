<!-- Who said what, inside a tool: counter-proposals, an answer, a suggestion. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { InviteView, ProposalView } from '../../shared/view'
import { useTable } from '../stores/table'

const props = defineProps<{ tool: ProposalView | InviteView }>()
const { playerName } = useTable()

const lines = computed(() => {
  const { tool } = props
  const about =
    tool.about === null
      ? []
      : [
          {
            who: tool.kind === 'proposal' && tool.replace ? 'In place of' : 'Adding to',
            text: tool.about,
          },
        ]
  if (tool.kind === 'proposal') {
    const objections = tool.votes.filter(({ withholds }) => withholds)
    return [
      ...about,
      ...objections.map(({ player, counter }) => ({
        who: `${playerName(player)} withholds`,
        text: counter,
      })),
    ]
  }
  const { answer, suggestion } = tool
  return [
    ...about,
    ...(answer?.text ? [{ who: playerName(answer.player), text: answer.text }] : []),
    ...(suggestion
      ? [{ who: `A change, ${suggestion.accepted ? 'taken' : 'declined'}`, text: suggestion.text }]
      : []),
  ]
})
</script>

<template>
  <ul v-if="lines.length > 0" class="said" :style="{ '--lines': lines.length > 2 ? 1 : 2 }">
    <li v-for="({ who, text }, at) in lines" :key="at">
      <span class="one-line soft who">{{ who }}</span>
      <span class="written few-lines" :title="text">{{ text }}</span>
    </li>
  </ul>
</template>

<style scoped>
.said {
  display: grid;
  grid-template-columns: fit-content(40%) auto;
  justify-content: center;
  gap: 0 0.8em;
  text-align: start;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: baseline;
}

.who {
  text-align: end;
}

.written {
  font-size: 1.22em;
}
</style>
