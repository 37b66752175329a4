<!-- The players sit along the foot of the display, round the Collective Pool. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useTable } from '../../../client/stores/table'
import { unseatedCarriers } from '../../../features/play/pools/carriers'
import PoolDice from '../../../features/play/pools/PoolDice.vue'
import { useFit } from '../../../features/common/fit'
import DisplaySeat from './DisplaySeat.vue'

/** One row of seats is tidiest, but above this width its text would be too small. */
const LONGEST_SIDE_EMS = 40

const table = useTable()
const { game } = table
useFit(useTemplateRef<HTMLElement>('foot'), 0.2)

const sides = computed(() => {
  const half = Math.ceil(table.seats.length / 2)
  return [table.seats.slice(0, half), table.seats.slice(half)]
})
/** In ems. Long names get wider seats, so that no word has to be broken. */
const seatWidth = computed(() => {
  const seated = table.seats.flatMap((player) => [
    player,
    ...(player.gm ? [] : table.charactersOf(player.id)),
  ])
  const widths = seated.flatMap(({ label }) => [
    label.length / 3,
    ...label.split(' ').map(({ length }) => length * 0.62),
  ])
  return 3.85 + Math.min(14, Math.max(5.6, ...widths))
})
const layout = computed(() => {
  const half = Math.max(1, sides.value[0]?.length ?? 0)
  const isOneRow = half * seatWidth.value <= LONGEST_SIDE_EMS
  return {
    '--seat': seatWidth.value,
    '--wide-columns': isOneRow ? half : Math.ceil(half / 2),
    '--tall-columns': half > 3 ? 2 : 1,
  }
})
const collective = computed(() => (table.plays.pools ? game.session?.collective : undefined))
const pledged = computed(() => (game.tool?.kind === 'deus' ? game.tool.count : 0))
const unseated = computed(unseatedCarriers)
</script>

<template>
  <section ref="foot" class="foot" aria-label="Pools">
    <div class="table" :style="layout">
      <ol
        v-for="(seats, at) in sides"
        :key="at"
        :class="{ right: at }"
        :style="{ '--count': seats.length }"
      >
        <DisplaySeat v-for="player in seats" :key="player.id" :player="player" />
      </ol>
      <div class="middle">
        <div v-if="collective !== undefined" class="collective" data-place="collective">
          <PoolDice
            :count="Math.min(collective, 6)"
            :pledged="pledged"
            :look="game.rules.currency"
          />
          <p>
            Collective Pool <b>{{ collective }}</b>
          </p>
        </div>
        <p class="tension" data-place="tension">
          <template v-if="game.session && game.tension > 0">
            <PoolDice :count="Math.min(game.tension, 5)" look="tension" />
            <span
              >Tension <b>{{ game.tension }}</b></span
            >
          </template>
        </p>
      </div>
      <p v-if="unseated.length > 0" class="unseated">
        <span v-for="{ name, carries } in unseated" :key="name"
          ><span class="soft">{{ name }}</span> {{ carries.join(' · ') }}</span
        >
      </p>
    </div>
  </section>
</template>

<style scoped>
.foot {
  flex: none;
  max-height: 27cqh;
}

.table {
  --columns: var(--wide-columns);
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: start;
  gap: 0 0.8em;
  padding-block: 0.2em 0.4em;
  /* The seats of both sides, and the pool between them, must fit the width. */
  font-size: calc(
    min(0.78em, 92cqw / (2 * var(--columns) * (var(--seat) + 0.5) + 12.6)) * var(--zoom, 1)
  );
}

@container (orientation: portrait) {
  .table {
    --columns: var(--tall-columns);
  }
}

ol {
  display: grid;
  grid-row: 1;
  grid-template-columns: repeat(
    min(var(--columns), var(--count)),
    minmax(calc(var(--seat) * 1em), max-content)
  );
  justify-content: space-evenly;
  gap: 0.6em 0.5em;
  padding-top: 0.4em;
}

.right {
  grid-column: 3;
}

.middle {
  display: grid;
  grid-area: 1 / 2;
  justify-items: center;
  gap: 0.3em;
}

.collective {
  display: grid;
  justify-items: center;
  gap: 0.35em;
  width: 11em;
  padding: 0.7em 1em 0.5em;
  border: 1px solid #e7bb6966;
  border-radius: 1em 1em 2.2em 2.2em;
  background: radial-gradient(ellipse at 50% 0, #e7bb6926, #0a0d1880);
}

.collective .pool {
  justify-content: center;
  width: 100%;
  height: 1.1em;
  font-size: 1.3em;
}

/* A pool stays on one row, so that no seat moves when it grows. */
.foot :deep(.pool) {
  display: grid;
  grid-auto-columns: minmax(0, 1.1em);
  grid-auto-flow: column;
  align-items: center;
  gap: 0;
}

.tension {
  display: flex;
  min-height: 1.4em;
  align-items: center;
  gap: 0.4em;
  color: var(--grim);
}

.unseated {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  justify-content: center;
  gap: 0 1.5em;
  margin-top: 0.3em;
  color: var(--grim);
  font-size: 0.88em;
}

/* A new die appears at the moment that the flying one lands. */
.foot :deep(.piece) {
  animation: arrive 0.25s 0.65s backwards;
}
</style>
