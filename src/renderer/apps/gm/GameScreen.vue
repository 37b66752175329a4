<script setup lang="ts">
import { nextTick, onUnmounted, watch } from 'vue'
import { listOf } from '../../../shared/text/words'
import { reopenQuestion } from '../../features/play/flows/reopen'
import PoolsPanel from '../../features/play/pools/PoolsPanel.vue'
import PromptPane from '../../features/play/prompt/PromptPane.vue'
import { useQuestions } from '../../client/stores/questions'
import { useDialogs } from '../../client/stores/dialogs'
import { useDrafts } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import { usePlaces } from '../../client/stores/places'
import { useTable } from '../../client/stores/table'
import SidePanel from '../../features/log/panel/SidePanel.vue'
import DisplayPreview from '../../features/play/preview/DisplayPreview.vue'
import { useSceneNotice } from '../../features/tonight/scene/use-scene-notice'
import { usePageTexts } from '../../features/world/document/page-texts'
import { preloadEditor } from '../../features/world/editor/load'
import { focusPrompt, leaveFields } from '../../ui/keys/focus'
import ActionBar from './ActionBar.vue'
import OutcomeAnnouncer from '../../features/play/OutcomeAnnouncer.vue'
import { PrepareScreen, WorldScreen } from './lazy'
import TopBar from './TopBar.vue'
import { tickOnce } from '../../features/tonight/clocks/tick'

const questions = useQuestions()
const dialogs = useDialogs()
const host = useHost()
const { game } = useTable()
const places = usePlaces()
// This store saves any text that a reload left unsaved, even if its page is not opened again.
usePageTexts()
preloadEditor()
useSceneNotice()

// Somebody was added under a name that was taken, and so has a number after it.
watch(
  () =>
    [...game.players, ...game.characters].filter(
      ({ name, label, retired }) => label !== name && !retired,
    ),
  (now, before) => {
    const labels = now.filter(({ label }) => !before.some((each) => each.label === label))
    if (now.length <= before.length) return
    const names = listOf(labels.map(({ label }) => label))
    useMessages().notify(`That name was taken, so look for ${names}. Rename one under Table.`)
  },
)
// A secret character has become known.
watch(
  () => game.characters,
  (now, before) => {
    const met = now.filter(
      ({ id, secret }) => !secret && before.some((each) => each.id === id && each.secret),
    )
    if (met.length > 0)
      useMessages().notify(`The table now knows of ${listOf(met.map(({ label }) => label))}.`)
  },
)
// After a reload, the question that was open is asked again.
watch(
  () => useDrafts().isLoaded,
  (isLoaded) => isLoaded && !questions.question && questions.start(reopenQuestion),
  { immediate: true },
)
// A question is asked in the prompt.
watch(
  () => questions.question,
  (question) => question && places.go('play'),
)
// Once people are seated, the lobby's field would take the next shortcut for a name. Until then a
// name is what comes next, and its letters must not run as shortcuts.
watch(
  () => places.current === 'play',
  (isBack) => {
    const wantsFocus = game.session || questions.question || game.players.length === 0
    if (isBack) void nextTick(wantsFocus ? focusPrompt : leaveFields)
  },
)
onUnmounted(() => {
  questions.cancel()
  dialogs.close()
})
</script>

<template>
  <WorldScreen v-if="places.current === 'world'"><TopBar /></WorldScreen>
  <PrepareScreen v-else-if="places.current === 'prepare'"><TopBar /></PrepareScreen>
  <div v-show="places.current === 'play'" class="screen" :class="{ reading: game.tonight.page }">
    <TopBar v-if="places.current === 'play'" class="top" />
    <PromptPane class="middle" />
    <ActionBar class="bottom" />
    <PoolsPanel class="left" :on-tick="tickOnce"
      ><DisplayPreview v-if="host.view?.display.open"
    /></PoolsPanel>
    <SidePanel class="right" />
    <OutcomeAnnouncer />
  </div>
</template>

<style scoped>
.screen {
  --beside: clamp(18rem, 26vw, 30rem);

  display: grid;
  flex: 1;
  grid-template:
    'top top top' auto
    'left middle right' minmax(0, 1fr)
    'bottom bottom bottom' auto / clamp(14rem, 18vw, 20rem) 1fr var(--beside);
  gap: 0.4rem 0.8rem;
  min-height: 0;
  padding: 0.4rem 0.7rem;
}

/* A scene's page needs longer lines than the log. */
.reading {
  --beside: clamp(19rem, 31vw, 38rem);
}

/* A part that has not changed keeps its paint. */
.screen > * {
  isolation: isolate;
}

.top {
  grid-area: top;
}

.left {
  grid-area: left;
}

.middle {
  grid-area: middle;
}

.right {
  grid-area: right;
}

.bottom {
  grid-area: bottom;
}

/* The window sizes these two, so a change in one need not lay out the rest. */
@media (width >= 66rem) and (height >= 34rem) {
  .middle,
  .right {
    contain: size layout;
  }

  .middle {
    contain: strict;
  }
}

/* Zoomed far in, the page scrolls, and what is needed in play comes first. */
@media (width < 66rem), (height < 34rem) {
  .screen {
    grid-template:
      'top top' auto
      'left middle' max(24rem, 100vh - 5.7rem)
      'bottom bottom' auto
      'right right' / 13rem 1fr;
  }

  .right {
    max-height: 90vh;
  }
}

@media (width < 46rem) {
  .screen {
    grid-template: 'top' 'middle' 'bottom' 'left' 'right' / 1fr;
  }
}
</style>
