<!-- Where an evening is prepared. Play waits behind it, just as it was. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useMessages } from '../../client/stores/messages'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { provideKeyLayer } from '../../ui/keys/layers'
import ClockEditor from '../tonight/clocks/ClockEditor.vue'
import PagePanel from '../world/page/PagePanel.vue'
import LooseEndList from './LooseEndList.vue'
import NewScene from './NewScene.vue'
import SceneList from './SceneList.vue'
import StartButton from './StartButton.vue'
import TableTitle from './TableTitle.vue'
import { useScenes } from './use-scenes'

const dialogs = useDialogs()
const messages = useMessages()
provideKeyLayer({ modal: true })

const scenes = useScenes()
const newScene = useTemplateRef<{ focus: () => void }>('newScene')
const fetched = useFetched(
  'page',
  () => (scenes.picked ? { is: 'element', id: scenes.picked.id } : null),
  { holds: true },
)
const page = computed(() => (scenes.picked ? fetched.value : null))
/** The scene whose page is on the screen. While a page loads, this lags behind `picked`. */
const scene = computed(() => scenes.find(page.value?.about.id))

/** A pressed button takes no focus, so a field would keep it, and take the keys. */
function leaveField({ target, currentTarget }: MouseEvent): void {
  const isOnRow = target instanceof Element && target.closest('.scenes li')
  if (isOnRow) (currentTarget as HTMLElement).focus({ preventScroll: true })
}
</script>

<template>
  <div class="prepare">
    <slot />
    <main tabindex="-1" @mousedown="leaveField">
      <div class="stack evening">
        <div class="lists">
          <section class="scenes" aria-label="Scenes">
            <SceneList />
            <NewScene ref="newScene" />
          </section>
          <section aria-label="Clocks">
            <h2 class="over">Clocks</h2>
            <ClockEditor />
          </section>
        </div>
        <p v-if="messages.problem && !dialogs.open" class="problem" role="alert">
          {{ messages.problem }}
        </p>
        <StartButton />
      </div>
      <PagePanel v-if="page" :key="page.about.id" :page="page">
        <template v-if="scene" #details><TableTitle :scene="scene" /></template>
      </PagePanel>
      <div v-else class="stack centred empty">
        <template v-if="!scenes.picked">
          <h2>What might happen?</h2>
          <p class="soft">
            A scene is a name and a few lines: what they see, who is there, what they can find. The
            table sees none of it until you show it.
          </p>
          <KeyButton shortcut="newScene" listed @press="newScene?.focus()">New scene</KeyButton>
        </template>
      </div>
      <LooseEndList :scene="page" />
    </main>
  </div>
</template>

<style scoped>
.prepare {
  display: grid;
  flex: 1;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 0.4rem;
  min-height: 0;
  padding: 0.4rem 0.7rem 0.7rem;
}

main {
  display: grid;
  grid-auto-columns: clamp(18rem, 24.5vw, 26rem);
  grid-auto-flow: column;
  grid-template: minmax(0, 1fr) / clamp(14rem, 20vw, 22rem) minmax(0, 1fr);
  gap: 0.8rem;
}

.lists {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}

section + section > h2 {
  padding: 1.2rem 0.5rem 0.4rem;
}

.empty {
  align-items: center;
  justify-content: center;
  padding: 2rem;
  border: 1px solid var(--line);
  border-radius: 0.9rem;
  background: var(--felt);
}

.empty h2 {
  font-size: 1.875rem;
}

.empty p {
  max-width: 28rem;
}

@media (width < 66rem), (height < 34rem) {
  main {
    grid-auto-flow: row;
    grid-template: max(22rem, 100vh - 4rem) / 13rem minmax(0, 1fr);
  }

  main > :nth-child(3) {
    grid-column: 1 / -1;
  }
}
</style>
