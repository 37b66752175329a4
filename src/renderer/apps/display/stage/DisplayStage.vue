<!-- The middle of the display: what the GM is showing, or else the open procedure, or else what
     last happened. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import RulesCard from '../../../features/help/RulesCard.vue'
import AwaitedLine from '../../../features/phones/AwaitedLine.vue'
import JoinCode from '../../../features/phones/JoinCode.vue'
import { useFit } from '../../../features/common/fit'
import ProcedureSlide from '../procedure/ProcedureSlide.vue'
import DisplayRecap from './DisplayRecap.vue'
import { openProcedure } from '../procedure/open'
import { acceptedProcedure } from '../procedure/accepted'
import SlideView from './SlideView.vue'
import TitleView from './TitleView.vue'
import WordsView from './WordsView.vue'

const host = useHost()
const { game } = useTable()
useFit(useTemplateRef<HTMLElement>('stage'), 0.1)

const exhibit = computed(() => (game.stage.exhibit?.kind === 'join' ? null : game.stage.exhibit))
const prompt = computed(() => (exhibit.value ? null : openProcedure()))
const slide = computed(() =>
  exhibit.value?.kind === 'entry' ? exhibit.value.slide : game.stage.slide,
)
const procedure = computed(
  () => prompt.value ?? (slide.value?.kind === 'play' ? acceptedProcedure(slide.value) : null),
)
const recap = computed(() => {
  const wanted = exhibit.value?.kind === 'recap' ? exhibit.value.recap : game.stage.recap
  return wanted?.sections.length && !prompt.value && exhibit.value?.kind !== 'entry' ? wanted : null
})

/** A slide that arrives while a procedure is open is shown beside it, so that it is not missed. */
const slideBeforePrompt = ref(game.stage.slide?.id)
watch([prompt, slide], () => prompt.value ?? (slideBeforePrompt.value = game.stage.slide?.id))
const interruption = computed(() => {
  const latest = slide.value
  return prompt.value && latest?.kind !== 'play' && latest?.id !== slideBeforePrompt.value
    ? latest
    : null
})
</script>

<template>
  <div ref="stage" class="stage">
    <div class="sheet" :class="{ wide: recap || interruption || exhibit?.kind === 'rules' }">
      <template v-if="host.view?.invitation">
        <h2 class="invitation">Scan to take a seat</h2>
        <JoinCode :invitation="host.view.invitation" />
      </template>
      <RulesCard v-else-if="exhibit?.kind === 'rules'" />
      <WordsView
        v-else-if="exhibit?.kind === 'element'"
        :key="exhibit.name"
        class="entering"
        :name="exhibit.name"
        :body="exhibit.body"
        :portrait="null"
        text=""
      />
      <DisplayRecap v-else-if="recap" :recap="recap" />
      <div v-else-if="procedure" class="beside">
        <ProcedureSlide :content="procedure" />
        <aside v-if="interruption" :key="interruption.id" class="entering">
          <SlideView :slide="interruption" />
        </aside>
      </div>
      <SlideView v-else-if="slide" :key="slide.id" class="entering" :slide="slide" />
      <TitleView
        v-else-if="game.session"
        :over="game.stage.scene ? `Session ${game.sessions}` : game.name"
        :title="game.stage.scene || `Session ${game.sessions}`"
      />
      <TitleView v-else :title="game.name" />
      <AwaitedLine />
      <p v-if="host.view?.notice" class="notice" role="status">{{ host.view.notice.message }}</p>
    </div>
  </div>
</template>

<style scoped>
.stage {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.sheet {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 0.7em;
  max-width: 100%;
  margin: auto;
  padding: 0.9em 1.4em;
  border-radius: 1.2em;
  font-size: calc(1em * var(--zoom, 1));
  text-align: center;
  text-wrap: balance;
}

.wide {
  width: 100%;
}

/* Bright art is not dimmed, so the text gets a dark pane of its own. */
.daylight .sheet {
  background: rgb(6 8 16 / 0.86);
}

.beside {
  display: flex;
  align-items: center;
  gap: 1em 2em;
}

.beside > :first-child {
  flex: 3;
}

aside {
  flex: 2;
  padding: 1.2em;
  border: 1px solid var(--brass);
  border-radius: 1em;
  background: #0a0d18c0;
  font-size: 0.66em;
}

@container (orientation: portrait) {
  .beside {
    flex-direction: column;
    align-items: stretch;
  }

  .beside > * {
    flex: none;
  }
}

.docked .beside {
  flex-direction: column;
  align-items: stretch;
}

.docked .beside > * {
  flex: none;
}

/* In a narrow pane the odds would be too small to read. */
:is(.docked .beside, .beside:has(aside)) :deep(.odds) {
  display: none;
}

.entering {
  animation: enter 0.45s ease-out;
}

.invitation {
  font-size: 2.3em;
}

.notice {
  color: var(--brass);
  font-size: 1.4em;
  font-weight: 600;
}

@keyframes enter {
  from {
    opacity: 0;
  }
}
</style>
