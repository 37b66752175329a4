<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useFit } from '../../common/fit'
import { useTable } from '../../../client/stores/table'
import ClockList from '../../tonight/clocks/ClockList.vue'
import { unseatedCarriers } from './carriers'
import CarrierLine from './CarrierLine.vue'
import PoolDice from './PoolDice.vue'
import SeatRow from './SeatRow.vue'
import { useFlyingDice, type Counts } from './flights'

/** The list of players shrinks to this, and then scrolls. */
const MIN_ZOOM = 0.7

defineProps<{ onTick: (clock: string) => void }>()
useFit(useTemplateRef<HTMLElement>('seats'), MIN_ZOOM)
const table = useTable()
const root = useTemplateRef<HTMLElement>('root')
const look = computed(() => table.game.rules.currency)
const pledged = computed(() => (table.game.tool?.kind === 'deus' ? table.game.tool.count : 0))
const unseated = computed(unseatedCarriers)

useFlyingDice(
  () => root.value,
  (): Counts => {
    const { session, players } = table.game
    const personal = players.map(({ id, dice }) => [`player ${id}`, dice ?? 0] as const)
    return new Map([
      ...personal,
      ['collective', session?.collective ?? 0],
      ['removed', session?.removed ?? 0],
    ])
  },
)
</script>

<template>
  <section ref="root" class="pools" aria-label="Pools" :style="{ '--seats': table.seats.length }">
    <ol
      ref="seats"
      class="seats"
      :tabindex="table.seats.length > 8 ? 0 : undefined"
      aria-label="Players"
    >
      <SeatRow v-for="(player, at) in table.seats" :key="player.id" :player="player" :place="at" />
      <li v-if="unseated.length > 0" class="unseated">
        <h2 class="over">Other characters</h2>
        <CarrierLine v-for="each in unseated" :key="each.name" v-bind="each" />
      </li>
      <li v-if="table.seats.length === 0" class="soft">
        Each player will show here, with what they hold.
      </li>
    </ol>
    <ClockList :on-tick="onTick" />
    <div
      v-if="table.game.session && table.plays.pools"
      class="shared collective"
      data-pool="collective"
    >
      <h2 class="over">Collective Pool</h2>
      <b>{{ table.game.session.collective }}</b>
      <PoolDice :count="table.game.session.collective" :pledged="pledged" :look="look" :most="23" />
    </div>
    <div v-if="table.game.session?.removed && table.plays.pools" class="shared" data-pool="removed">
      <h2 class="over">Spent</h2>
      <PoolDice :count="table.game.session.removed" :look="look" :most="6" gone />
      <b>{{ table.game.session.removed }}</b>
    </div>
    <div v-if="table.plays.rolls || table.game.tension > 0" class="shared" data-pool="tension">
      <h2 class="over">Tension</h2>
      <PoolDice :count="table.game.tension" look="tension" :most="6" />
      <b>{{ table.game.tension }}</b>
    </div>
    <slot />
  </section>
</template>

<style scoped>
/* A small table gets larger type, and a full one still fits. */
.pools {
  font-size: clamp(
    0.8rem,
    (100vh - 6rem) / (var(--seats) * 4.05 + 9.5 + var(--below, 0)),
    1.0625rem
  );
  display: flex;
  flex-direction: column;
  gap: 0.35em;
  min-height: 0;
}

.pools:has(> section) {
  --below: 15;
}

.seats {
  /* A small table gets wider gaps, so that a full row stays clear of the next. */
  --apart: clamp(0.25em, (7 - var(--seats)) * 0.5em, 0.75em);
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(min-content, calc(4.85em - var(--apart)));
  align-content: start;
  gap: var(--apart);
  min-height: 0;
  padding: 0.4em 0.5em 0.1em;
  overflow-y: auto;
}

.seats > * {
  align-self: start;
  font-size: calc(1em * var(--zoom, 1));
}

.seats + .clocks {
  padding-top: 0.35em;
  border-top: 1px solid var(--line);
}

.unseated {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15em;
  padding-left: 1.5em;
}

.shared {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 0.3em 0.6em;
  padding-inline: 0.75em;
}

.over {
  font-size: 0.78em;
}

b {
  font-size: 1.15em;
  font-variant-numeric: tabular-nums;
}

.collective {
  grid-template-columns: 1fr auto;
  padding: 0.4em 0.7em 0.6em;
  border: 1px solid var(--line);
  border-radius: 0.7em;
  background: var(--felt);
}

.collective .pool {
  grid-column: 1 / -1;
}
</style>
