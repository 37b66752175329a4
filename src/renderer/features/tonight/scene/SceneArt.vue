<!-- Offers the scene's first picture as the TV's backdrop, until the table has one. -->
<script setup lang="ts">
import { computed } from 'vue'
import { picturesIn } from '../../../../shared/markdown'
import type { DocumentFact } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { findMap } from '../../maps/actions'
import PictureView from '../../world/content/PictureView.vue'
import { warningFor } from '../../world/show/show-fact'
import { useScenePages } from './scene-pages'

const { game } = useTable()
const pages = useScenePages()

/** An embedded page's picture is not the scene's own, and of a map the GM picks a part. */
function artIn({ gmOnly, state, offer, body }: DocumentFact): string | undefined {
  const own = (offer ?? body).filter(({ type }) => type !== 'embed')
  const [first] = gmOnly || state !== 'unshown' ? [] : picturesIn(own)
  return findMap(first) ? undefined : first
}

const art = computed(() => {
  const fact = game.stage.picture ? undefined : pages.scene?.document?.facts.find(artIn)
  return fact && { fact, picture: artIn(fact) as string }
})

async function show(fact: DocumentFact, picture: string): Promise<void> {
  const what = { entry: fact.id }
  const title = warningFor(fact, picture)
  if (title) useDialogs().show({ name: 'show', what, title, body: fact.offer ?? fact.body })
  else await useHost().play({ type: 'reveal', ...what })
}
</script>

<template>
  <KeyButton v-if="art" class="art" @press="show(art.fact, art.picture)">
    <span class="preview" aria-hidden="true"><PictureView :id="art.picture" size="page" /></span>
    Show the scene’s picture
  </KeyButton>
</template>

<style scoped>
.art {
  flex-direction: column;
  align-self: center;
  padding: 0.4rem;
}

.preview {
  width: 12rem;
  height: 6.75rem;
  overflow: hidden;
  border-radius: 0.3rem;
}

.preview > img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.preview > span {
  opacity: 0;
}
</style>
