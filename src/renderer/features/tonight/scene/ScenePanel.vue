<!-- Beside the prompt: the page of the scene that is being played, and whatever it links to. -->
<script setup lang="ts">
import { ArrowLeft, SquareArrowOutUpRight } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { namedKey } from '../../../../shared/world/links'
import { picturesIn } from '../../../../shared/markdown'
import { useHost } from '../../../client/stores/host'
import { usePlaces } from '../../../client/stores/places'
import { useTable } from '../../../client/stores/table'
import { useWorld } from '../../../client/stores/world'
import IconButton from '../../../ui/fields/IconButton.vue'
import { focusPrompt } from '../../../ui/keys/focus'
import { useFindableButtons } from '../../../ui/keys/layers'
import { openPicture } from '../../maps/actions'
import PageDocument from '../../world/document/PageDocument.vue'
import type { EditorHandle } from '../../world/document/use-editor'
import SheetLines from '../../world/page/SheetLines.vue'
import CastList from './CastList.vue'
import { useScenePages } from './scene-pages'

const { game } = useTable()
const world = useWorld()
const pages = useScenePages()
const scroller = useTemplateRef<HTMLElement>('scroller')
const sheet = useTemplateRef<EditorHandle>('sheet')
const editor = computed(() => sheet.value?.editor)
const key = computed(() => (pages.page ? namedKey(pages.page.about) : ''))
const isAway = computed(() => pages.trail.length > 0)

/**
 * Remembers the scroll position as a text position, because the editor only estimates the height of
 * unrendered lines.
 */
function remember(): void {
  if (!editor.value || !scroller.value?.offsetParent) return
  const { top } = scroller.value.getBoundingClientRect()
  pages.offsets().set(key.value, editor.value.placeAt(top))
}

function addToCast(pageId: string): Promise<boolean> {
  return useHost().play({ type: 'editElement', element: pageId, kind: 'character' })
}

useFindableButtons(() => {
  const page = usePlaces().current === 'play' ? pages.page : null
  const pictures = page?.document?.facts.flatMap(({ body }) => picturesIn(body)) ?? []
  return pictures.map((id, at) => ({
    label: at === 0 ? 'Open the picture' : `Open picture ${at + 1}`,
    run: () => openPicture(id, page?.about.id),
  }))
})

watch(editor, (opened) => {
  const offset = pages.offsets().get(key.value)
  if (offset) opened?.scrollTo(offset)
  else if (opened) scroller.value?.scrollTo({ top: 0 })
  if (document.activeElement === document.body) focusPrompt()
})
</script>

<template>
  <section class="scene" aria-label="The scene">
    <header class="row">
      <IconButton
        v-if="isAway"
        :icon="ArrowLeft"
        label="Back"
        @click="pages.trail = pages.trail.slice(0, -1)"
      />
      <h2 class="few-lines grow" dir="auto">
        {{ isAway ? pages.page?.about.name : game.stage.scene }}
      </h2>
      <button
        v-if="isAway && pages.page?.about.kind === 'other'"
        type="button"
        class="button small quiet soft"
        title="Make this page a character’s, so that they can roll, assist or hinder"
        @click="addToCast(pages.page.about.id)"
      >
        Make a character
      </button>
      <IconButton
        v-if="pages.page"
        :icon="SquareArrowOutUpRight"
        label="Open in the World"
        @click="world.show(pages.page.about)"
      />
    </header>
    <CastList />
    <div
      ref="scroller"
      class="stack page"
      role="group"
      aria-label="The scene’s page"
      tabindex="0"
      @scroll="remember"
    >
      <SheetLines v-if="pages.page" :about="pages.page.about" />
      <PageDocument
        v-if="pages.page"
        ref="sheet"
        :key="pages.page.about.character ?? key"
        :page="pages.page"
        @open="pages.open"
      />
    </div>
    <p class="small writing">Your keys write in the page. Esc gives them back to the game.</p>
  </section>
</template>

<style scoped>
.scene {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 0.4rem;
  min-height: 8rem;
}

/* At high zoom the panel is below the prompt, where nothing else gives it a height. */
@media (width < 66rem), (height < 34rem) {
  .scene {
    min-height: 75vh;
  }
}

header {
  flex-wrap: nowrap;
  padding-inline: 1rem 0.3rem;
}

h2 {
  font-size: 1.5rem;
}

.page {
  --page-size: 1.0625rem;

  flex: 1 1 0;
  gap: 0;
  overflow-y: auto;
  contain: strict;
}

.page > p,
.writing {
  padding-inline-start: 1rem;
}

.writing {
  color: var(--brass);
}

.scene:not(:has(.cm-focused)) .writing {
  display: none;
}
</style>
