<!-- A page of the World, as much of it at a time as one reply holds. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { ELEMENT_KIND_NAMES } from '../../../shared/game'
import { namedKey } from '../../../shared/links'
import type { PageRef } from '../../../shared/queries'
import { listOf } from '../../../shared/words'
import type { Listed } from '../../../shared/world'
import MarkdownBody from '../../features/world/MarkdownBody.vue'
import SheetLines from '../../features/world/SheetLines.vue'
import { enlarged } from './enlarged'
import { begin } from './hands'
import { useReading } from './reading'
import { options } from './seat'

const props = defineProps<{ at: PageRef }>()
const emit = defineEmits<{ open: [page: PageRef]; writing: [] }>()
/** Where each part that the player has turned to begins. */
const skips = ref([0])
const page = useReading('page', () => ({ ...props.at, skip: skips.value.at(-1) ?? 0 }))
const offered = computed(() =>
  (['propose', 'invite'] as const).filter((type) => options.value.hands.includes(type)),
)
const over = computed(() => {
  const { about: { kind, character } = {}, tags = [] } = page.value ?? {}
  const what = !kind || character ? 'Character' : kind !== 'other' && ELEMENT_KIND_NAMES[kind]
  return [what, ...tags].filter(Boolean).join(' · ')
})

function startOf(words: string): string {
  return words.length > 40 ? `${words.slice(0, 40)}…` : words
}

/** Facts in a row with one credit bear it once. */
function endsRun(at: number): boolean {
  const [fact, next] = page.value?.facts.slice(at, at + 2) ?? []
  return fact?.credit !== next?.credit || fact?.when !== next?.when
}

function turn(to: number[]): void {
  skips.value = to
  scrollTo(0, 0)
}

function write(type: 'propose' | 'invite', { is, id, name, excerpt }: Listed): void {
  begin(type, { [is]: id, called: name || `“${startOf(excerpt)}”` })
  emit('writing')
}
</script>

<template>
  <article v-if="page" class="stack card">
    <header>
      <p v-if="over" class="over">{{ over }}</p>
      <h2>{{ page.about.name || 'No name yet' }}</h2>
      <p v-if="page.about.aliases.length > 0" class="soft">Also {{ listOf(page.about.aliases) }}</p>
      <SheetLines :about="page.about" />
    </header>
    <button v-if="skips.length > 1" type="button" class="button" @click="turn(skips.slice(0, -1))">
      The part before
    </button>
    <div v-for="({ entry, body = [], credit, when }, place) in page.facts" :key="entry">
      <MarkdownBody
        :body="body"
        :name="page.about.name"
        :on-open="(to) => emit('open', to)"
        :on-picture="(id) => (enlarged = id)"
      />
      <p v-if="endsRun(place)" class="soft small">{{ credit }}, {{ when }}</p>
    </div>
    <button
      v-if="page.more"
      type="button"
      class="button"
      @click="turn([...skips, (skips.at(-1) ?? 0) + page.facts.length])"
    >
      Read on
    </button>
    <div v-if="offered.length > 0" class="pair">
      <button
        v-for="type in offered"
        :key="type"
        type="button"
        class="button"
        @click="write(type, page.about)"
      >
        {{ type === 'propose' ? 'Add to it' : 'Ask about it' }}
      </button>
    </div>
    <template v-if="page.ties.length > 0">
      <h3 class="over">Tied to</h3>
      <div class="row">
        <button
          v-for="tie in page.ties"
          :key="namedKey(tie)"
          type="button"
          class="button"
          @click="emit('open', tie)"
        >
          {{ tie.name || startOf(tie.excerpt) }}
        </button>
      </div>
    </template>
  </article>
  <p v-else-if="page === null" class="soft centred">That page is no longer in the World.</p>
</template>
