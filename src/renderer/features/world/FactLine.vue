<!-- One fact, with who established it and when. -->
<script setup lang="ts">
import { Eraser, Eye, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import type { ToldFact, WikiPage, WorldElement } from '../../../shared/world'
import { putRight } from '../play/corrections/flow'
import { useAsking } from '../../client/stores/asking'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import { day } from '../log/time'
import LinkedText from './LinkedText.vue'

const props = defineProps<{ fact: ToldFact; page: WikiPage; element: WorldElement }>()
const { show } = useDialogs()
const entry = computed(() => props.element.history.find(({ id }) => id === props.fact.entry))
const credit = computed(() => {
  const { secret, credit: who, when, time, zone, revealed, from } = props.fact
  const source = props.page.sources.find(({ id }) => id === from)
  return [
    secret && 'Secret',
    who,
    `${when}, ${day(time, zone)}`,
    revealed !== null && `revealed in session ${revealed}`,
    source && `from: ${source.headline}`,
  ]
    .filter(Boolean)
    .join(' · ')
})

async function strike(): Promise<void> {
  const told = entry.value
  // A Proposal or an Invite cost dice, so the prompt shows what striking it gives back.
  if (told && told.kind !== 'fact') return useAsking().start(() => putRight(told))
  const struck = await useHost().play({ type: 'strike', entry: props.fact.entry })
  if (struck) useMessages().tell('That fact is struck. Undo brings it back.')
}
</script>

<template>
  <article class="fact" :class="{ hush: fact.secret }">
    <p v-if="fact.text" class="written" dir="auto">
      <LinkedText :text="fact.text" :own="element.id" />
    </p>
    <p v-else class="soft">Not written down yet.</p>
    <div class="row soft small">
      <span>{{ credit }}</span>
      <button
        v-if="fact.secret && !element.secret"
        type="button"
        class="button small quiet"
        @click="
          show({
            name: 'reveal',
            what: { entry: fact.entry },
            title: element.name,
            lines: [fact.text],
          })
        "
      >
        <Eye :size="13" /> Reveal
      </button>
      <button
        v-if="entry"
        type="button"
        class="tool"
        aria-label="Fix its words"
        title="Fix its words"
        @click="show({ name: 'entry', entry })"
      >
        <Pencil :size="13" />
      </button>
      <button
        v-if="entry?.correctable"
        type="button"
        class="tool"
        aria-label="Strike this fact"
        title="Strike this fact"
        @click="strike"
      >
        <Eraser :size="13" />
      </button>
    </div>
  </article>
</template>

<style scoped>
.written {
  font-size: 1.25rem;
}

.hush {
  padding: 0.4rem 0.7rem 0.2rem;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
}

.row {
  gap: 0;
}

.row > span {
  margin-right: 0.4rem;
}
</style>
