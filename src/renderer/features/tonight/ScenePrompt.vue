<!-- Between prompts: the page of the scene that is being played, and whatever it links to. -->
<script setup lang="ts">
import { ArrowLeft, Eye, Tv } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { OUTCOME_NAMES } from '../../../shared/game'
import { namedKey } from '../../../shared/links'
import type { ToldFact } from '../../../shared/world'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import { useTable } from '../../client/stores/table'
import { useWorld } from '../../client/stores/world'
import { focusUnlessTyping } from '../../ui/keys/focus'
import LatestKeys from '../play/prompt/LatestKeys.vue'
import MarkdownBody from '../world/MarkdownBody.vue'
import { showPicture } from '../world/page/facts'
import SheetLines from '../world/SheetLines.vue'
import NextScene from './NextScene.vue'
import { useReadingPlace } from './reading-place'

const { game } = useTable()
const dialogs = useDialogs()
const messages = useMessages()
const place = useReadingPlace()
const scroller = useTemplateRef<HTMLElement>('scroller')
const key = computed(() => (place.page ? namedKey(place.page.about) : ''))
const last = computed(() => game.secret ?? (game.latest?.kind === 'scene' ? null : game.latest))
const ties = computed(
  () => place.page?.ties.filter(({ name, id }) => name && id !== game.tonight.page) ?? [],
)

function isHidden({ secret }: ToldFact): boolean {
  return secret || (place.page?.about.secret ?? false)
}

function reveal({ entry }: ToldFact): unknown {
  const { id = '', name, secret } = place.page?.about ?? {}
  // The first fact of a secret page brings out its name, which the table may not have heard.
  if (secret && name !== game.stage.scene)
    return dialogs.show({ name: 'revealPage', id, fact: entry })
  return useHost().play({ type: 'reveal', element: id, facts: [entry] })
}

function restore(): void {
  scroller.value?.scrollTo({ top: place.offsets().get(key.value) ?? 0 })
}

/** A scroller that is hidden behind the World reads 0. */
function remember(): void {
  if (scroller.value?.offsetParent) place.offsets().set(key.value, scroller.value.scrollTop)
}

watch([key, () => useWorld().open], restore, { flush: 'post' })
onMounted(() => {
  restore()
  if (document.activeElement === document.body) focusUnlessTyping(document.querySelector('main'))
})
</script>

<template>
  <div class="scene">
    <header class="row">
      <button
        v-if="place.trail.length > 0"
        type="button"
        class="button small"
        @click="place.trail = place.trail.slice(0, -1)"
      >
        <ArrowLeft :size="14" /> Back
      </button>
      <h2 class="one-line grow" dir="auto">
        {{ place.trail.length > 0 ? place.page?.about.name : game.stage.scene }}
      </h2>
      <button
        v-if="place.page"
        type="button"
        class="button small quiet"
        @click="useWorld().show(place.page.about)"
      >
        Edit
      </button>
      <NextScene class="small" />
    </header>
    <div
      ref="scroller"
      class="stack page"
      role="group"
      aria-label="The scene’s page"
      tabindex="0"
      @scroll="remember"
    >
      <SheetLines v-if="place.page" :about="place.page.about" />
      <article
        v-for="fact in place.page?.element?.facts.filter(({ body }) => body?.length)"
        :key="fact.entry"
        :class="{ untold: isHidden(fact) }"
      >
        <div class="row tools">
          <button
            v-if="fact.pictures.length > 0 && place.page"
            type="button"
            class="button small quiet"
            @click="showPicture(place.page.about, fact)"
          >
            <Tv :size="13" /> Show
          </button>
          <button
            v-if="isHidden(fact)"
            type="button"
            class="button small quiet"
            @click="reveal(fact)"
          >
            <Eye :size="13" /> Reveal
          </button>
          <span v-else-if="fact.revealed !== null" class="soft small">Revealed</span>
        </div>
        <MarkdownBody
          :body="fact.body ?? []"
          :name="place.page?.about.name"
          :on-open="place.open"
        />
      </article>
    </div>
    <nav v-if="ties.length > 0" class="row ties" aria-label="Tied to it">
      <button
        v-for="tie in ties"
        :key="namedKey(tie)"
        type="button"
        class="button small quiet"
        @click="place.open(tie)"
      >
        {{ tie.name }}
      </button>
    </nav>
    <div v-if="last" class="row small latest">
      <span class="one-line grow" :title="last.headline"
        ><span class="soft">Just now:</span> {{ last.headline }}
        <b v-if="last.outcome">· {{ OUTCOME_NAMES[last.outcome] }}</b></span
      >
      <LatestKeys :entry="last" small />
    </div>
    <p v-if="messages.problem && !dialogs.open" class="problem centred" role="alert">
      {{ messages.problem }}
    </p>
  </div>
</template>

<style scoped>
.scene {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 0.5rem;
  min-height: 14rem;
}

h2 {
  flex-basis: 8rem;
  font-size: 1.5rem;
}

.page {
  flex: 1 1 0;
  align-content: start;
  padding-inline-end: 0.4rem;
  overflow-y: auto;
  font-size: 1.0625rem;
}

article {
  display: flow-root;
  flex: none;
  padding-inline-start: 0.7rem;
  border-inline-start: 2px solid var(--brass);
}

.untold {
  border-inline-start: 2px dotted var(--line);
}

.tools {
  float: inline-end;
  gap: 0;
  margin-inline-start: 0.5rem;
}

/* Otherwise its frame would run on under the buttons. */
.page :deep(.callout) {
  display: flow-root;
}

.page :deep(img) {
  max-height: 14rem;
}

.ties {
  flex: none;
  gap: 0;
  max-height: 3.8rem;
  overflow-y: auto;
}

.latest {
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}

.latest > span {
  flex-basis: 12rem;
}
</style>
