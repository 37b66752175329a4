<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { counted } from '../../../../shared/text/words'
import { pageMarkupRefusal } from '../../../../shared/text/page-markup'
import { useDrafts } from '../../../client/stores/drafts'
import { useFetchedResult } from '../../../client/stores/fetched'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { vFocus } from '../../../ui/keys/focus'
import LinkedText from '../../world/content/LinkedText.vue'
import SceneArt from './SceneArt.vue'
import ScenePeople from './ScenePeople.vue'

const props = defineProps<{ session?: number }>()
const fetched = useFetchedResult('recap', () => ({ session: props.session }))
const recap = computed(() => (fetched.value?.ok ? fetched.value.value : null))
const sections = computed(() =>
  recap.value?.sections.map((each) => ({ ...each, scene: recap.value?.scenes[each.scene ?? -1] })),
)
/** The GM's edited recap is kept as a draft until the edits are discarded. */
const drafts = useDrafts()
const isEditing = ref(false)
const key = computed(() => `recap:${recap.value?.session}`)
const edited = computed({
  get: () => drafts.get(key.value) ?? (isEditing.value ? recap.value?.text : undefined),
  set(text) {
    isEditing.value = text !== undefined
    // Until a word is changed it follows the log, so that what is struck or hidden leaves it.
    drafts.set(key.value, text === undefined || text === recap.value?.text ? null : text)
  },
})

async function copy(original: string): Promise<void> {
  const refusal = pageMarkupRefusal([edited.value ?? ''])
  if (refusal) useMessages().refuse(refusal.message)
  else await useHost().copyText(edited.value ?? original)
}
</script>

<template>
  <div class="stack">
    <textarea
      v-if="edited !== undefined"
      v-model="edited"
      v-focus="isEditing"
      class="field written"
      rows="14"
      dir="auto"
      aria-label="The recap"
    />
    <div
      v-else-if="recap?.sections.length"
      class="stack sheet"
      role="region"
      aria-label="Previously"
      tabindex="0"
    >
      <p v-if="recap.title" class="title centred">{{ recap.title }}</p>
      <section v-for="({ title, lines, scene, leftOut }, place) in sections" :key="place">
        <div class="heading">
          <SceneArt v-if="scene?.picture" :id="scene.picture" size="thumb" class="art" />
          <h3 class="over">{{ title }}</h3>
          <ScenePeople v-if="scene" :people="scene.people" class="people" />
        </div>
        <p v-for="(line, at) in lines" :key="at" class="written"><LinkedText :text="line" /></p>
        <p v-if="leftOut" class="soft small">
          The log has {{ counted(leftOut, 'more moment') }} of this scene.
        </p>
      </section>
    </div>
    <p v-else-if="fetched" class="soft centred">
      Nothing to recall yet. What is written down in play is gathered here.
    </p>
    <p v-if="edited !== undefined" class="soft small centred">
      Your edits are only for the copy. The table display and the phones follow the log.
    </p>
    <div v-if="recap?.sections.length" class="row centred">
      <button type="button" class="button" @click="copy(recap.text)">
        <Copy :size="15" /> Copy for the group chat
      </button>
      <button
        type="button"
        class="button quiet"
        @click="edited = edited === undefined ? recap.text : undefined"
      >
        {{ edited === undefined ? 'Edit it first' : 'Discard my edits' }}
      </button>
      <span v-if="edited !== undefined" class="soft small"
        >{{ edited.length.toLocaleString('en') }} of 2,000 characters</span
      >
    </div>
  </div>
</template>

<style scoped>
textarea.field {
  min-height: min(24rem, 50vh);
}

.sheet {
  min-height: 0;
  overflow-y: auto;
}

.title {
  font: italic 1.3rem var(--serif);
}

.heading {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}

.heading h3 {
  flex: 1;
}

.art {
  flex: none;
  width: 4rem;
  height: 2.25rem;
  border-radius: 0.3rem;
}

.people {
  --badge: 1.5rem;
  max-width: 50%;
}

.written {
  margin-top: 0.2rem;
  padding-left: 0.7rem;
  border-left: 2px solid var(--line);
}

.button {
  align-self: center;
}
</style>
