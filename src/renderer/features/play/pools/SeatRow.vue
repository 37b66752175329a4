<script setup lang="ts">
import { Moon } from '@lucide/vue'
import { computed } from 'vue'
import type { PlayerView } from '../../../../shared/view'
import { poolUnits } from '../../../../shared/text/words'
import { digitAt } from '../../../ui/fields/choice'
import { useTable } from '../../../client/stores/table'
import { carriersOf } from './carriers'
import CarrierLine from './CarrierLine.vue'
import PoolDice from './PoolDice.vue'

const props = defineProps<{ player: PlayerView; place: number }>()
const table = useTable()
const awaited = computed(() => table.awaitedFrom(props.player.id))

const cast = computed(() => carriersOf(props.player.id))
/** Characters who carry nothing share one line. */
const others = computed(() =>
  cast.value
    .filter(({ name, carries }) => carries.length === 0 && name !== props.player.label)
    .map(({ name }) => name)
    .join(', '),
)
const carrying = computed(() => cast.value.filter(({ carries }) => carries.length > 0))
const dice = computed(() => (table.plays.pools ? props.player.dice : null))
const poolLabel = computed(() => {
  if (dice.value === null) return ''
  const { pledged } = props.player
  const pool = poolUnits(dice.value, table.game.rules.currency)
  return pledged ? `${pool}, ${pledged} pledged` : pool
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
    <span class="unseen">{{ poolLabel }}</span>
    <CarrierLine
      v-for="{ name, carries } in carrying"
      :key="name"
      class="plays"
      :name="name !== player.label || cast.length > 1 ? name : ''"
      :carries="carries"
    />
    <CarrierLine v-if="others" class="plays" :name="others" :carries="[]" />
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

.who {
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
