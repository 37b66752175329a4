<!-- The second window, for a TV. It has no controls, and its view holds no secrets. -->
<script setup lang="ts">
import PoolsPanel from '../pools/PoolsPanel.vue'
import OutcomeAnnouncer from '../screen/OutcomeAnnouncer.vue'
import { useHost } from '../stores/host'
import DisplayStage from './DisplayStage.vue'

const host = useHost()
</script>

<template>
  <div class="display">
    <template v-if="host.view?.game">
      <PoolsPanel class="pools" />
      <main>
        <h1 class="soft" :class="{ 'one-line': !host.lost }">
          {{ host.lost ?? host.view.game.name }}
        </h1>
        <DisplayStage />
        <p v-if="host.view.notice" class="notice" role="status">{{ host.view.notice.message }}</p>
        <OutcomeAnnouncer />
      </main>
    </template>
    <main v-else class="alone">
      <h1>{{ host.lost ?? 'Commonpool' }}</h1>
    </main>
  </div>
</template>

<style scoped>
/* Everything is sized from the window, so that it fills whatever it is dragged to. */
.display {
  display: grid;
  grid-template-columns: 25% 1fr;
  gap: 0.8em;
  height: 100vh;
  padding: 0.7em;
  overflow: hidden;
  font-size: min(1.7vw, 3vh);
}

.display > .pools {
  font-size: min(1em, 94vh / (var(--seats) * 4.05 + 9.5));
}

main {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0.7em 1.2em;
  border: 1px solid var(--line);
  border-radius: 0.8em;
  background: radial-gradient(ellipse at 50% 35%, var(--lamp), transparent 75%) var(--felt);
  text-align: center;
}

h1 {
  flex: none;
  font-size: 1.1em;
}

.notice {
  flex: none;
  color: var(--brass);
  font-size: 1.6em;
  font-weight: 600;
}

.alone {
  grid-column: 1 / -1;
  justify-content: center;
  font-size: 3em;
}
</style>
