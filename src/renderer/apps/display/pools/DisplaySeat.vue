<!-- One player along the foot of the display, with their characters and their dice. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerView } from '../../../../shared/view'
import { listOf, poolUnits } from '../../../../shared/text/words'
import { useTable } from '../../../client/stores/table'
import { colourOf } from '../../../features/common/player-colours'
import PersonBadge from '../../../features/common/PersonBadge.vue'
import { carriersOf } from '../../../features/play/pools/carriers'
import PoolDice from '../../../features/play/pools/PoolDice.vue'
import { personOf, playerPerson } from '../procedure/content'

const MAX_BADGES = 3
/** A larger pool is quicker to read as a number. */
const MAX_DRAWN_DICE = 5

const props = defineProps<{ player: PlayerView }>()
const table = useTable()

/** The GM runs many characters, so the GM's seat shows none of them. */
const cast = computed(() => (props.player.gm ? [] : table.charactersOf(props.player.id)))
const people = computed(() =>
  cast.value.length > 0 ? cast.value.map(personOf) : [playerPerson(props.player.id)],
)
const name = computed(() => listOf(people.value.map((person) => person.name)))
const role = computed(() => {
  const { gm, label } = props.player
  const who = gm ? 'GM' : label
  return who === name.value ? '' : who
})
const carried = computed(() =>
  carriersOf(props.player.id)
    .filter(({ carries }) => carries.length > 0)
    .map(
      (each) => `${each.name === name.value ? '' : `${each.name}: `}${each.carries.join(' · ')}`,
    ),
)
const dice = computed(() => (table.plays.pools ? props.player.dice : null))
const isMany = computed(() => (dice.value ?? 0) > MAX_DRAWN_DICE)
const awaited = computed(() => table.awaitedFrom(props.player.id))
</script>

<template>
  <li class="seat" :class="{ away: !player.present, awaited }" :style="colourOf(player.id)">
    <span class="badges" :data-place="`player ${player.id}`">
      <PersonBadge v-for="each in people.slice(0, MAX_BADGES)" :key="each.name" v-bind="each" />
    </span>
    <div>
      <p class="who">
        <span class="name" dir="auto">{{ name }}</span> <span class="soft">{{ role }}</span>
      </p>
      <p v-if="!player.present" class="soft">Away</p>
      <p v-else-if="dice !== null" class="held">
        <PoolDice
          :count="isMany ? 1 : dice"
          :pledged="isMany ? 0 : player.pledged"
          :look="table.game.rules.currency"
        />
        <b v-if="isMany || dice === 0" aria-hidden="true">{{ isMany ? `× ${dice}` : 0 }}</b>
        <span class="unseen">{{ poolUnits(dice, table.game.rules.currency) }}</span>
      </p>
      <p v-for="line in carried" :key="line" class="carried">{{ line }}</p>
    </div>
  </li>
</template>

<style scoped>
.seat {
  --badge: 3.3em;
  display: flex;
  align-items: start;
  gap: 0.55em;
}

.badges {
  display: flex;
  flex: none;
}

.badges:has(> :nth-child(2)) {
  --badge: 2.5em;
}

.badges > * + * {
  margin-inline-start: -1em;
}

.awaited .badges > * {
  outline: 0.14em solid var(--player);
  outline-offset: 0.14em;
}

.away .badges {
  opacity: 0.45;
}

.who {
  margin-top: 0.15em;
  line-height: 1.1;
}

.name {
  font: 500 1.4em/1.05 var(--serif);
}

.who .soft {
  font-size: 0.88em;
}

.held {
  display: flex;
  align-items: center;
  gap: 0.25em;
  margin-top: 0.25em;
  width: 5.6em;
  line-height: 1;
}

.held b {
  flex: none;
  color: var(--player);
}

.carried {
  margin-top: 0.15em;
  color: var(--grim);
  font-size: 0.88em;
  line-height: 1.2;
}
</style>
