<script setup lang="ts">
import { Moon } from '@lucide/vue'
import { computed } from 'vue'
import type { CharacterView, PlayerView } from '../../../../shared/view'
import { counted, poolUnits, rollDice } from '../../../../shared/words'
import { digitAt } from '../../../ui/fields/choice'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import PoolDice from './PoolDice.vue'

const props = defineProps<{ player: PlayerView; place: number }>()
const table = useTable()
const host = useHost()
const awaited = computed(
  () => host.view?.awaited.find(({ player }) => player === props.player.id)?.to,
)

/** A character, with the conditions, marks and set-up dice that they carry. */
function carrying({ id, label: name, skills, conditions }: CharacterView): {
  name: string
  carries: string[]
} {
  const marks = skills
    .filter((skill) => skill.marks > 0)
    .map(
      (skill) => `${skill.name} ${skill.marks > 3 ? `✓×${skill.marks}` : '✓'.repeat(skill.marks)}`,
    )
  const held = table.game.setUps
    .filter(({ beneficiary }) => beneficiary === id)
    .map((setUp) => `+${rollDice(setUp)}`)
  return { name, carries: [...conditions, ...held, ...marks] }
}

const cast = computed(() =>
  table
    .charactersOf(props.player.id)
    .filter(({ secret }) => !secret)
    .map(carrying),
)
/** Those who carry nothing share a line. */
const others = computed(() =>
  cast.value
    .filter(({ name, carries }) => carries.length === 0 && name !== props.player.label)
    .map(({ name }) => name)
    .join(', '),
)
const laden = computed(() => cast.value.filter(({ carries }) => carries.length > 0))
const dice = computed(() => (table.plays.pools ? props.player.dice : null))
const holds = computed(() => {
  const { pledged } = props.player
  return dice.value === null
    ? ''
    : `${poolUnits(dice.value, table.game.rules.currency)}${pledged ? `, ${counted(pledged, 'pledged', 'pledged')}` : ''}`
})
</script>

<template>
  <li class="seat" :class="{ away: !player.present }" :data-pool="`player ${player.id}`">
    <span class="soft number">{{ digitAt(place) }}</span>
    <span class="who">
      <span class="one-line name" :title="player.label">{{ player.label }}</span>
      <span v-if="player.gm" class="house">GM</span>
      <span v-if="awaited" class="house awaited">To {{ awaited }}</span>
      <span v-if="!player.present" class="house">Away</span>
      <span v-if="player.quiet" class="soft" title="Has not had the spotlight lately"
        ><Moon :size="12" role="img" aria-hidden="false" aria-label="Quiet lately"
      /></span>
    </span>
    <b class="count" aria-hidden="true">{{ dice }}</b>
    <span class="unseen">{{ holds }}</span>
    <span v-for="{ name, carries } in laden" :key="name" class="plays">
      <span v-if="name !== player.label || cast.length > 1" class="one-line soft" :title="name">{{
        name
      }}</span>
      <span v-for="(each, at) in carries" :key="at" class="carried">{{ each }}</span>
    </span>
    <span v-if="others" class="plays"
      ><span class="one-line soft" :title="others">{{ others }}</span></span
    >
    <PoolDice
      v-if="dice !== null"
      class="dice"
      :count="dice"
      :pledged="player.pledged"
      :look="table.game.rules.currency"
      :most="11"
    />
  </li>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: 1.2em 1fr auto;
  align-items: baseline;
  column-gap: 0.3em;
}

.number {
  font-size: 0.85em;
  font-weight: 650;
}

.who,
.plays {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
}

.who > :not(.name) {
  flex: none;
}

.house {
  font-size: 0.7em;
}

.awaited {
  border-color: var(--brass);
  color: var(--brass);
}

.name {
  font: 550 1.3em/1.1 var(--serif);
}

.count {
  font-size: 1.15em;
  line-height: 1;
  font-variant-numeric: tabular-nums;
}

.plays,
.dice {
  grid-column: 2 / -1;
}

.plays {
  flex-wrap: wrap;
  gap: 0 0.6em;
  font-size: 0.84em;
  line-height: 1.25;
}

.carried {
  color: var(--brass);
}

.dice {
  margin-top: 0.15em;
}

.away .name,
.away .count {
  color: var(--soft);
}

.away .dice {
  opacity: 0.4;
}
</style>
