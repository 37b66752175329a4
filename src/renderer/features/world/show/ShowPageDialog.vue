<!-- The GM ticks what the table gets of a page, and sees the page as the table would then have it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '../../../../shared/game'
import { nodesIn, picturesIn, type MarkdownNode } from '../../../../shared/markdown'
import type { PageDocument, WikiPage } from '../../../../shared/world'
import { gmOnlyLabel } from '../../../../shared/world/gm-only-label'
import { useDialogs, type EmbeddedFacts } from '../../../client/stores/dialogs'
import { useFetchedResult } from '../../../client/stores/fetched'
import { useHost } from '../../../client/stores/host'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import DialogFrame from '../../common/DialogFrame.vue'
import { mayChoosePlayers, namesOf } from '../../phones/private/recipients'
import WhoPicker from '../../phones/private/WhoPicker.vue'
import PictureView from '../content/PictureView.vue'
import TablePage from './TablePage.vue'
import { useShowPage } from './use-show-page'
import { wordsIn } from '../wording'

const props = defineProps<{ page: WikiPage; document: PageDocument; embedded?: EmbeddedFacts }>()
const { about } = props.page
const { ticked, commands, realNameIn, clear } = useShowPage(
  props.page,
  props.document,
  props.embedded,
)
const offered = props.document.facts
  .filter(({ state, showable }) => state !== 'shown' && showable)
  .filter(({ id }) => props.embedded?.facts.includes(id) ?? true)
const isForAll = computed(() => ticked.to?.length === 0)
const unmarked = computed(() => offered.filter((each) => !each.gmOnly && !realNameIn(each)))
const isExcerpt = (id: string): boolean => props.embedded?.excerpts.includes(id) ?? false
const open = computed(() => unmarked.value.filter(({ id }) => !isExcerpt(id)))
const groups = computed(() => {
  const gmOnly = offered.filter((each) => each.gmOnly || realNameIn(each))
  const labels = gmOnly.map((each) => gmOnlyLabel({ ...each, realName: realNameIn(each) }))
  const byLabel = [...new Set(labels)].map((title) => ({
    title,
    facts: gmOnly.filter((_, at) => labels[at] === title),
  }))
  const longer = {
    title: 'More than is embedded: the table gets all of it',
    facts: unmarked.value.filter(({ id }) => isExcerpt(id)),
  }
  return [{ title: 'Its facts', facts: open.value }, longer, ...byLabel].filter(
    ({ facts }) => facts.length > 0,
  )
})
const preview = useFetchedResult('previewPage', () => ({
  is: about.is,
  id: about.id,
  player: ticked.to?.[0],
  commands: commands.value.length > 0 ? commands.value : undefined,
}))

function embedsIn(body: MarkdownNode[]): number {
  return nodesIn(body).filter(({ type }) => type === 'embed').length
}

function labelOf(body: MarkdownNode[]): string {
  if (body[0]?.type === 'thematicBreak') return 'A dividing line'
  return wordsIn(body) || (picturesIn(body).length > 0 ? '' : 'A part with no words for the table')
}

function tickAll(): void {
  ticked.facts = ticked.facts.length > 0 ? [] : open.value.map(({ id }) => id)
}

async function show(): Promise<void> {
  if (commands.value.length === 0 || !(await useHost().play(...commands.value))) return
  useDialogs().close()
  clear()
}
</script>

<template>
  <DialogFrame :title="isForAll ? 'Show the table' : 'Show some players'" width="60rem">
    <WhoPicker v-if="mayChoosePlayers() || !isForAll" v-model="ticked.to" />
    <div class="pair" :class="{ short: mayChoosePlayers() }">
      <div class="stack pieces" role="group" aria-label="What to show">
        <p v-if="isForAll || document.shownName === null" class="over">Its names</p>
        <div v-if="isForAll || document.shownName === null" class="row">
          <label class="check"
            ><input
              v-if="ticked.name === document.shownName"
              type="checkbox"
              checked
              disabled
            /><input v-else v-model="ticked.named" type="checkbox" /> The name</label
          >
          <input
            v-model="ticked.name"
            class="field grow"
            aria-label="What the table calls it"
            title="Type another name, if the real one would give something away"
            :maxlength="LIMITS.name"
            @input="ticked.named = true"
            @keydown.enter.prevent="show"
          />
        </div>
        <label
          v-for="alias in isForAll && !embedded ? document.unshownAliases : []"
          :key="alias"
          class="check"
          ><input v-model="ticked.aliases" type="checkbox" :value="alias" /> The alias “{{
            alias
          }}”</label
        >
        <label
          v-for="tag in isForAll && !embedded ? document.unshownTags : []"
          :key="tag"
          class="check"
          ><input v-model="ticked.tags" type="checkbox" :value="tag" /> The tag “{{ tag }}”</label
        >
        <p v-if="embedded && offered.length === 0" class="soft">
          What is left only embeds other pages. Show it on those pages first.
        </p>
        <template v-for="{ title, facts } in groups" :key="title">
          <p class="over">{{ title }}</p>
          <label
            v-for="{ id, body, offer, gmOnly, state, held: parts } in facts"
            :key="id"
            class="check fact"
            :class="{ private: gmOnly }"
          >
            <input v-model="ticked.facts" type="checkbox" :value="id" />
            <span
              v-for="picture in picturesIn(offer ?? body).slice(0, 1)"
              :key="picture"
              class="thumb"
              ><PictureView :id="picture" size="page"
            /></span>
            <span class="written few-lines grow">{{ labelOf(offer ?? body) }}</span>
            <span
              v-if="offer && embedsIn(offer) < embedsIn(body)"
              class="house"
              title="An embed gives the table only what you have shown on the embedded page"
              >Embed not shown yet</span
            >
            <span v-if="state === 'outdated'" class="house">Update</span>
            <span v-if="!gmOnly && parts.length > 0" class="house">In part</span>
          </label>
        </template>
      </div>
      <div class="stack">
        <p class="over">
          What {{ ticked.to?.length ? namesOf(ticked.to.slice(0, 1)) : 'the table' }} will have
        </p>
        <TablePage v-if="preview?.ok" :page="preview.value" class="grow" />
        <p v-else-if="preview" class="problem">{{ preview.message }}</p>
      </div>
    </div>
    <template #keys>
      <!-- A click leaves the focus where it is, so that Enter then shows, and does not untick. -->
      <KeyButton v-if="open.length > 0" shortcut="tickAll" @mousedown.prevent @press="tickAll">{{
        ticked.facts.length > 0 ? 'Tick none' : 'Tick all but GM only'
      }}</KeyButton>
      <KeyButton
        shortcut="accept"
        settles
        class="primary"
        :disabled="commands.length === 0"
        @press="show"
        ><span class="one-line">{{
          ticked.to?.length ? `Show only ${namesOf(ticked.to)}` : 'Show'
        }}</span></KeyButton
      >
    </template>
  </DialogFrame>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  gap: 1rem;
  height: min(32rem, 68vh);
}

.pair.short {
  height: min(30rem, 54vh);
}

.pair .stack {
  gap: 0.3rem;
}

.pieces {
  overflow-y: auto;
}

.pieces > .over:not(:first-child) {
  margin-top: 0.6rem;
}

.pieces .check {
  padding: 0.15rem 0.4rem;
  border-radius: 0.35rem;
}

.private {
  background: var(--shade);
}

.pair .grow {
  min-height: 0;
}

.few-lines {
  white-space: normal;
}

.house {
  flex: none;
}
</style>
