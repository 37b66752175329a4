<!-- A page of the World, and what the GM can do on it. -->
<script setup lang="ts">
import { computed, onUnmounted, ref, useTemplateRef } from 'vue'
import { sentences } from '../../../../shared/prose'
import { listOf } from '../../../../shared/words'
import type { WikiPage } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { isEditor, isTextField } from '../../../ui/keys/stroke'
import { begin } from '../../play/threads/flow'
import { invite } from '../../procedures/invite/flow'
import { propose } from '../../procedures/proposal/flow'
import SheetLines from '../SheetLines.vue'
import { kindOf, titleOf } from '../wording'
import { addPictures, showPicture } from './facts'
import PageFacts from './PageFacts.vue'
import PageHistory from './PageHistory.vue'

const props = defineProps<{ page: WikiPage }>()
const host = useHost()
const table = useTable()
const { show } = useDialogs()
const adding = ref<'fact' | 'secret' | null>(null)
const chooser = useTemplateRef<HTMLInputElement>('chooser')
const storing = ref(0)

const about = computed(() => props.page.about)
const element = computed(() => props.page.element)
const aliases = computed(() =>
  (element.value?.aliases ?? []).filter((each) => !props.page.secretNames.includes(each)),
)
const playable = computed(
  () => table.game.session && table.plays.pools && !about.value.secret && !about.value.retired,
)
const planned = computed(() => table.game.tonight.plan.map(({ id }) => id))
const plainFacts = computed(() => element.value?.facts.filter(({ secret }) => !secret) ?? [])
const rewordable = computed(() => sentences(plainFacts.value.map(({ words }) => words)))
const hasSecrets = computed(() => {
  const { secretNames, secretTags } = props.page
  return (
    about.value.secret ||
    secretNames.length + secretTags.length > 0 ||
    element.value?.facts.some(({ secret }) => secret)
  )
})
/** The one that was added last, or else the portrait. */
const newest = ref<string>()
const pictured = computed(() => {
  const all = element.value?.facts.filter(({ pictures }) => pictures.length > 0) ?? []
  return all.find(({ pictures }) => pictures[0] === newest.value) ?? all[0]
})
const isShowing = computed(() => {
  const { exhibit } = table.game.stage
  return exhibit?.kind === 'picture' && exhibit.id === pictured.value?.pictures[0]
})

function reveal(): void {
  const { is, id, name } = about.value
  show(
    is === 'element'
      ? { name: 'revealPage', id }
      : { name: 'reveal', what: { character: id }, title: name, lines: [] },
  )
}

async function take(files?: FileList | null): Promise<void> {
  if (!files?.length || about.value.retired) return
  storing.value++
  newest.value = (await addPictures(props.page, [...files])) ?? newest.value
  storing.value--
  if (chooser.value) chooser.value.value = ''
}

function onPaste(event: ClipboardEvent): void {
  // Words from a document come with a picture of themselves.
  const isWords = isTextField(event.target) && event.clipboardData?.types.includes('text/plain')
  if (useDialogs().open || isWords || !event.clipboardData?.files.length) return
  event.preventDefault()
  // The next letter is a key, such as the one that shows the picture.
  if (!isEditor(event.target)) chooser.value?.closest('main')?.focus()
  void take(event.clipboardData.files)
}
addEventListener('paste', onPaste, true)
onUnmounted(() => removeEventListener('paste', onPaste, true))
</script>

<template>
  <section
    class="page"
    :class="{ hush: about.secret }"
    :aria-label="titleOf(about)"
    @dragover.prevent
    @drop.prevent="take($event.dataTransfer?.files)"
  >
    <header>
      <div class="row top">
        <p class="over grow">
          {{
            [kindOf(about), about.secret && 'Secret', about.retired && 'Retired']
              .filter(Boolean)
              .join(' · ')
          }}
        </p>
        <KeyButton
          v-if="element"
          shortcut="editElement"
          class="small quiet"
          @press="show({ name: 'element', page, element })"
          >{{ about.name ? 'Name and tags' : 'Name it' }}</KeyButton
        >
        <button
          v-if="
            element &&
            about.name &&
            !about.retired &&
            table.game.tonight.plan.length > 0 &&
            !planned.includes(about.id)
          "
          type="button"
          class="button small quiet"
          @click="host.play({ type: 'setPlan', elements: [...planned, about.id] })"
        >
          Add to tonight
        </button>
        <button
          type="button"
          class="button small quiet"
          @click="show({ name: 'merge', from: about })"
        >
          Merge…
        </button>
      </div>
      <h2 :class="{ soft: !about.name }">{{ about.name || 'No name yet' }}</h2>
      <p v-if="aliases.length > 0" class="soft">Also {{ listOf(aliases) }}</p>
      <p v-if="page.secretNames.length > 0" class="soft">Secretly {{ listOf(page.secretNames) }}</p>
      <SheetLines :about="about" />
      <ul v-if="element?.tags.length" class="row tags" aria-label="Tags">
        <li
          v-for="tag in element.tags"
          :key="tag"
          class="chip"
          :class="{ hush: page.secretTags.includes(tag) }"
        >
          {{ tag }}
        </li>
      </ul>
    </header>
    <div class="stack scroller" tabindex="0" role="group" aria-label="Facts">
      <PageFacts v-model:adding="adding" :page="page" />
      <PageHistory v-if="element" :element="element" />
    </div>
    <div v-if="!about.retired" class="row small">
      <KeyButton shortcut="establish" class="small" @press="adding = 'fact'">Add a fact</KeyButton>
      <KeyButton shortcut="secret" class="small" @press="adding = 'secret'">Add a secret</KeyButton>
      <button
        type="button"
        class="button small"
        title="Or paste one, or drop it on the page"
        @click="chooser?.click()"
      >
        {{ storing > 0 ? 'Adding a picture…' : 'Add a picture…' }}
      </button>
      <input
        ref="chooser"
        type="file"
        accept="image/*"
        multiple
        hidden
        @change="take(chooser?.files)"
      />
    </div>
    <div v-if="element || about.secret" class="row small">
      <KeyButton
        v-if="hasSecrets && !about.retired"
        shortcut="reveal"
        class="small"
        :class="{ primary: about.secret }"
        @press="reveal"
        >Reveal…</KeyButton
      >
      <KeyButton
        v-if="element"
        shortcut="asTheTable"
        class="small"
        @press="show({ name: 'asTheTable', id: about.id })"
        >As the table sees it</KeyButton
      >
      <KeyButton
        v-if="pictured"
        shortcut="showPicture"
        class="small"
        @press="showPicture(about, pictured)"
        >{{ isShowing ? 'Take the picture down' : 'Show the picture' }}</KeyButton
      >
      <KeyButton
        v-if="element && host.view?.display.open && !about.secret"
        shortcut="exhibit"
        class="small"
        @press="host.change('exhibit', { kind: 'element', id: about.id })"
        >Show the page</KeyButton
      >
    </div>
    <div v-if="playable" class="row small">
      <span class="soft">A player:</span>
      <KeyButton
        shortcut="propose"
        class="small"
        @press="begin('propose', 'Proposal', () => propose(about))"
        >Proposes a fact</KeyButton
      >
      <button
        v-if="plainFacts.length > 0 && !plainFacts.some(({ markdown }) => markdown)"
        type="button"
        class="button small"
        @click="begin('propose', 'Proposal', () => propose(about, rewordable))"
      >
        Proposes a rewording
      </button>
      <KeyButton
        shortcut="invite"
        class="small"
        @press="begin('invite', 'Invite', () => invite(about))"
        >Asks about it</KeyButton
      >
    </div>
  </section>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  min-height: 0;
  padding: 0.6rem clamp(0.8rem, 4%, 1.6rem) 0.8rem;
  border: 1px solid var(--line);
  border-radius: 0.9rem;
  background: radial-gradient(ellipse at 50% 10%, var(--lamp), transparent 75%) var(--felt);
}

.hush {
  border: 1px dashed var(--edge);
}

header {
  padding-bottom: 0.6rem;
  border-bottom: 1px solid var(--line);
}

.over {
  color: var(--brass);
}

h2 {
  font-size: 1.875rem;
}

.scroller {
  flex: 1;
  min-height: 3rem;
  margin-inline: -0.6rem;
  padding-top: 0.3rem;
  overflow-y: auto;
}

.top {
  gap: 0;
}

.tags {
  gap: 0.25rem;
  margin-top: 0.3rem;
}
</style>
