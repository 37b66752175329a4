<!-- The second window, for a TV. It has no controls, and its view holds no secrets. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { useHost } from '../../client/stores/host'
import AwaitedLine from '../../features/phones/AwaitedLine.vue'
import OutcomeAnnouncer from '../../features/play/OutcomeAnnouncer.vue'
import PoolsPanel from '../../features/play/pools/PoolsPanel.vue'
import PictureView from '../../features/world/PictureView.vue'
import DisplayStage from './DisplayStage.vue'
import FullScreenHint from './FullScreenHint.vue'

const host = useHost()
const turn = computed(() => host.view?.display.turn ?? 0)
const exhibit = computed(() => host.view?.game?.stage.exhibit)
watch(
  () => host.lost,
  (lost) => lost ?? host.fetch('showing', {}),
  { immediate: true },
)
</script>

<template>
  <div
    class="screen"
    :class="{ sideways: turn % 180 }"
    :data-turned="turn || undefined"
    :style="{ rotate: `${turn}deg` }"
  >
    <main v-if="exhibit?.kind === 'picture'" class="blank">
      <h1 class="unseen">{{ exhibit.name || 'A picture' }}</h1>
      <PictureView :id="exhibit.id" size="screen" :name="exhibit.name" class="whole" />
    </main>
    <main v-else-if="exhibit?.kind === 'blank'" class="blank">
      <h1 class="unseen">The display is blank</h1>
    </main>
    <div v-else class="display">
      <template v-if="host.view?.game">
        <PoolsPanel class="pools" :least-zoom="0.3" />
        <main>
          <h1 class="soft">{{ host.lost ?? host.view.game.name }}</h1>
          <DisplayStage />
          <AwaitedLine class="awaited" />
          <p v-if="host.view.notice" class="notice" role="status">{{ host.view.notice.message }}</p>
          <OutcomeAnnouncer />
        </main>
      </template>
      <main v-else class="alone">
        <h1>{{ host.lost ?? 'Commonpool' }}</h1>
      </main>
    </div>
    <FullScreenHint />
  </div>
</template>

<style scoped>
.screen {
  position: fixed;
  top: 50%;
  left: 50%;
  width: 100vw;
  height: 100vh;
  container-type: size;
  translate: -50% -50%;
  user-select: none;
}

.sideways {
  width: 100vh;
  height: 100vw;
}

/* The dice that fly between pools are placed against the window. */
.screen:not([data-turned]) {
  inset: 0;
  translate: none;
}

/* Everything is sized from the window, so that it fills whatever it is dragged to. */
.display {
  display: grid;
  grid-template: minmax(0, 1fr) / 25% 1fr;
  gap: 0.8em;
  height: 100cqh;
  padding: 0.7em;
  overflow: hidden;
  font-size: min(1.7cqw, 3cqh);
}

.display > .pools {
  font-size: min(1em, 94cqh / (var(--seats) * 4.05 + 9.5));
}

@container (orientation: portrait) {
  .display {
    grid-template-columns: 30% 1fr;
    font-size: 2.5cqw;
  }
}

/* Nobody can hover or scroll here, so nothing is cut short. It shrinks to fit instead. */
.display :deep(.few-lines) {
  display: block;
  overflow: visible;
}

.display :deep(.one-line) {
  overflow: visible;
  white-space: normal;
}

.display :deep(.link) {
  text-decoration: none;
}

.display main {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0.7em 1.2em;
  border: 1px solid var(--line);
  border-radius: 0.8em;
  background: radial-gradient(ellipse at 50% 35%, var(--lamp), transparent 75%) var(--felt);
  text-align: center;
}

.blank {
  height: 100%;
  background: #000;
}

.whole {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

span.whole {
  visibility: hidden;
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

.awaited {
  flex: none;
  font-size: 1.2em;
}

.alone {
  grid-column: 1 / -1;
  justify-content: center;
  font-size: 3em;
}
</style>
