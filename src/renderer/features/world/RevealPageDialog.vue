<!-- The GM ticks what the table learns of a page, and sees just what the players will get. -->
<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue'
import type { Command } from '../../../shared/commands'
import type { WikiPage } from '../../../shared/world'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import KeyButton from '../../ui/keys/KeyButton.vue'
import DialogFrame from '../asking/DialogFrame.vue'
import PictureView from './PictureView.vue'
import TablePage from './TablePage.vue'

/** `fact` is ticked to begin with. */
const props = defineProps<{ id: string; fact?: string }>()
const host = useHost()
const pageRef = { is: 'element', id: props.id } as const
const page = shallowRef<WikiPage | null>(null)
const ticked = reactive({ facts: [] as string[], aliases: [] as string[], tags: [] as string[] })

const offered = computed(() => {
  const { element, secretNames = [], secretTags = [] } = page.value ?? {}
  const facts = element?.facts.filter((fact) => element.secret || fact.secret) ?? []
  const hidden = element?.secret ? element : { aliases: secretNames, tags: secretTags }
  return { facts, aliases: hidden.aliases, tags: hidden.tags }
})
const isSomething = computed(
  () => page.value?.about.secret || Object.values(ticked).flat().length > 0,
)
const command = (): Command => ({ type: 'reveal', element: props.id, ...ticked })
const preview = useFetched(
  'previewPage',
  () => page.value && { ...pageRef, commands: isSomething.value ? [command()] : undefined },
  { holds: true },
)

void host.lookUp('page', pageRef).then((found) => {
  page.value = found
  const { facts, aliases } = offered.value
  // A portrait that shares its fact with words would bring those out too.
  const portrait = facts.find(({ pictures }) => pictures.length > 0)
  const isSafe = found?.about.secret && portrait && !portrait.secret && !portrait.words
  // A page with no name has nothing else to be known by.
  const first = found?.about.name ? undefined : facts.find(({ secret }) => !secret)
  ticked.facts = [isSafe ? portrait : first].flatMap((fact) => fact?.entry ?? [])
  if (props.fact && !ticked.facts.includes(props.fact)) ticked.facts.push(props.fact)
  if (!found?.about.secret && facts.length === 0 && aliases.length === 1)
    ticked.aliases = [...aliases]
})

function tickAll(): void {
  ticked.facts = offered.value.facts.flatMap(({ entry, secret }) =>
    secret && !ticked.facts.includes(entry) ? [] : entry,
  )
}

async function reveal(): Promise<void> {
  if (isSomething.value && (await host.play(command()))) useDialogs().close()
}
</script>

<template>
  <DialogFrame title="Reveal this to the table?" width="58rem">
    <div class="pair">
      <div class="stack pieces" role="group" aria-label="What to reveal">
        <p class="over">What the table learns</p>
        <label v-if="page?.about.secret && page.about.name" class="check"
          ><input type="checkbox" checked disabled /> The name “{{ page.about.name }}”</label
        >
        <label v-for="alias in offered.aliases" :key="alias" class="check"
          ><input v-model="ticked.aliases" type="checkbox" :value="alias" /> The name “{{
            alias
          }}”</label
        >
        <label v-for="tag in offered.tags" :key="tag" class="check"
          ><input v-model="ticked.tags" type="checkbox" :value="tag" /> The tag “{{ tag }}”</label
        >
        <label v-for="each in offered.facts" :key="each.entry" class="check">
          <input v-model="ticked.facts" type="checkbox" :value="each.entry" />
          <PictureView v-if="each.pictures[0]" :id="each.pictures[0]" size="page" class="thumb" />
          <span class="written few-lines">{{
            each.words || (each.pictures[0] ? '' : 'Not written down yet.')
          }}</span>
          <span v-if="each.secret && page?.about.secret" class="house">Secret</span>
        </label>
      </div>
      <div class="stack">
        <p class="over">What the players will get</p>
        <TablePage v-if="preview?.ok" :page="preview.value" class="grow" />
      </div>
    </div>
    <template #keys>
      <KeyButton
        v-if="page?.about.secret && offered.facts.length > 0"
        shortcut="tickAll"
        @press="tickAll"
        >Tick all but its secrets</KeyButton
      >
      <KeyButton shortcut="accept" settles class="primary" :disabled="!isSomething" @press="reveal"
        >Reveal</KeyButton
      >
    </template>
  </DialogFrame>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  gap: 1rem;
  height: min(26rem, 60vh);
}

.pieces {
  overflow-y: auto;
}

.pair .stack {
  gap: 0.4rem;
}

.pair .grow {
  min-height: 0;
}

.thumb {
  flex: none;
  width: 3rem;
  min-width: 0;
  height: 3rem;
  min-height: 0;
  overflow: hidden;
  border-radius: 0.3rem;
  object-fit: cover;
}

.few-lines {
  white-space: normal;
}

.house {
  flex: none;
}
</style>
