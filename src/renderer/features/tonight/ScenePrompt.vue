<!-- Between prompts: the page of the scene that is being played, and whatever it links to. -->
<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { OUTCOME_NAMES } from '../../../shared/game'
import { namedKey } from '../../../shared/links'
import { useDialogs } from '../../client/stores/dialogs'
import { useMessages } from '../../client/stores/messages'
import { usePlaces } from '../../client/stores/places'
import { useTable } from '../../client/stores/table'
import { useWorld } from '../../client/stores/world'
import { focusUnlessTyping } from '../../ui/keys/focus'
import LatestKeys from '../play/prompt/LatestKeys.vue'
import PageDocument from '../world/document/PageDocument.vue'
import type { Editing } from '../world/document/use-editor'
import SheetLines from '../world/SheetLines.vue'
import NextScene from './NextScene.vue'
import { useReadingPlace } from './reading-place'

const { game } = useTable()
const dialogs = useDialogs()
const places = usePlaces()
const world = useWorld()
const messages = useMessages()
const place = useReadingPlace()
const scroller = useTemplateRef<HTMLElement>('scroller')
const sheet = useTemplateRef<{ editing: Editing }>('sheet')
const editor = computed(() => sheet.value?.editing.editor.value)
const key = computed(() => (place.page ? namedKey(place.page.about) : ''))
const last = computed(() => game.secret ?? (game.latest?.kind === 'scene' ? null : game.latest))
const ties = computed(
  () => place.page?.ties.filter(({ name, id }) => name && id !== game.tonight.page) ?? [],
)

/** By its place in the text, as the editor has only guessed the height of what is out of sight. */
function remember(): void {
  if (!editor.value || !scroller.value?.offsetParent) return
  const { top } = scroller.value.getBoundingClientRect()
  place.offsets().set(key.value, editor.value.placeAt(top))
}

function takeKeys(): void {
  if (document.activeElement === document.body) focusUnlessTyping(document.querySelector('main'))
}

watch(editor, (opened) => {
  const offset = place.offsets().get(key.value)
  if (offset) opened?.scrollTo(offset)
  else if (opened) scroller.value?.scrollTo({ top: 0 })
  takeKeys()
})
onMounted(takeKeys)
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
        @click="world.show(place.page.about)"
      >
        Open in the World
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
      <PageDocument
        v-if="place.page && places.current === 'play'"
        ref="sheet"
        :key="place.page.about.character ?? key"
        :page="place.page"
        @open="place.open"
      />
    </div>
    <p class="soft small writing">Your keys write in the page. Esc gives them back to the game.</p>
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
  --page-size: 1.125rem;

  flex: 1 1 0;
  gap: 0;
  margin-inline: -1rem -0.8rem;
  overflow-y: auto;
}

.page > p {
  padding-inline-start: 1rem;
}

.scene:not(:has(.cm-focused)) .writing {
  display: none;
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
