<script setup lang="ts">
import { computed, defineAsyncComponent, watch } from 'vue'
import { usesPools, usesRolls } from '../../../shared/game'
import { listOf, poolUnits } from '../../../shared/words'
import { useTable } from '../../client/stores/table'
import OutcomeAnnouncer from '../../features/play/OutcomeAnnouncer.vue'
import DisplayExit from './DisplayExit.vue'
import JoinPage from './JoinPage.vue'
import { leave, link, OUT_OF_TOUCH, STALLED } from './link'
import { pending, problem } from './outbox'
import PlayTab from './PlayTab.vue'
import { player, seat } from './seat'
import StoryTab from './StoryTab.vue'
import { tab, TABS, turnTo } from './tabs'
import WholePicture from './WholePicture.vue'
import WorldTab from './WorldTab.vue'

const TableDisplay = defineAsyncComponent(() => import('./display'))
const game = computed(() => link.view?.game)
const me = computed(() => game.value?.players.find(({ id }) => id === player.value))
const isAwaited = computed(() => link.view?.awaited.some((each) => each.player === player.value))

const turn = computed(() => {
  if (isAwaited.value) return 'Your turn.'
  const names = (link.view?.awaited ?? []).map((each) => useTable().playerName(each.player))
  return names.length > 0 ? `Waiting for ${listOf(names)}.` : ''
})

watch(tab, () => scrollTo(0, 0))
</script>

<template>
  <template v-if="game && link.view?.role === 'display'"><TableDisplay /><DisplayExit /></template>
  <div v-else class="phone">
    <header>
      <div class="row top">
        <h1 class="grow">{{ me?.label ?? 'Commonpool' }}</h1>
        <p v-if="game?.session && me" class="counts">
          <template v-if="usesPools(game.rules)">
            <b v-if="!me.present">Away</b>
            <b v-else-if="me.dice !== null">{{ poolUnits(me.dice, game.rules.currency) }}</b>
            <span class="soft">Collective {{ game.session.collective }}</span>
          </template>
          <span v-if="usesRolls(game.rules)" class="soft">Tension {{ game.tension }}</span>
        </p>
      </div>
      <p v-if="link.isStalled" class="banner" role="alert">{{ STALLED }}</p>
      <p v-else-if="link.touch === 'out'" class="banner" role="status">
        {{ OUT_OF_TOUCH }} {{ pending.length > 0 ? 'What you sent is waiting.' : '' }}
      </p>
      <p v-else-if="problem" class="row banner" role="alert">
        <span class="grow">{{ problem }}</span>
        <button type="button" class="button quiet" @click="problem = ''">OK</button>
      </p>
      <p v-else-if="link.view?.notice" class="banner" role="status">
        {{ link.view.notice.message }}
      </p>
    </header>
    <main class="stack">
      <JoinPage v-if="link.touch === 'stranger'" />
      <template v-else-if="game && me">
        <PlayTab v-if="tab === 'Play'" />
        <StoryTab v-else-if="tab === 'Story'" />
        <WorldTab v-else @writing="turnTo('Play')" />
        <WholePicture />
        <OutcomeAnnouncer :turn="turn" />
      </template>
      <section v-else-if="seat" class="stack card">
        <h2 v-if="seat.admitted">This seat is no longer at the table</h2>
        <h2 v-else>Waiting for the GM to let you in</h2>
        <button type="button" class="button" @click="leave">Pick another name</button>
      </section>
      <p v-else class="soft centred">Connecting…</p>
    </main>
    <nav v-if="game && me" aria-label="Pages">
      <button
        v-for="each in TABS"
        :key="each"
        type="button"
        class="button quiet"
        :aria-pressed="tab === each"
        @click="turnTo(each)"
      >
        <b v-if="each === 'Play' && isAwaited" class="turn">● Your turn</b>
        <template v-else>{{ each }}</template>
      </button>
    </nav>
  </div>
</template>

<style scoped>
header,
nav {
  position: sticky;
  z-index: 1;
  background: var(--ground);
}

header {
  top: 0;
  border-bottom: 1px solid var(--line);
}

.top {
  align-items: baseline;
  gap: 0 0.8rem;
  padding: 0.5rem 0.8rem;
}

h1 {
  flex-basis: auto;
  font-size: 1.4rem;
}

.counts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7rem;
  font-size: 0.9rem;
}

.banner {
  padding: 0.5rem 0.8rem;
  background: var(--pressure);
  color: #fff;
  font-weight: 550;
}

.turn {
  color: var(--brass);
  white-space: nowrap;
}

nav {
  bottom: 0;
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 0.3rem;
  padding: 0.3rem 0.5rem calc(0.3rem + env(safe-area-inset-bottom));
  border-top: 1px solid var(--line);
}

.phone nav .button {
  padding-inline: 0.2rem;
  overflow-wrap: normal;
}

/* With large text, bars that stayed put would leave no room between them. */
@container (width < 15em) {
  header,
  nav {
    position: static;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
  }
}
</style>
