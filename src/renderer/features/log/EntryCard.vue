<script setup lang="ts">
import { Ellipsis, EyeOff, Pencil, Star } from '@lucide/vue'
import { computed, ref } from 'vue'
import { note } from '../play/flows/writing'
import type { Entry } from '../../../shared/log'
import IconButton from '../../ui/fields/IconButton.vue'
import { vInView } from '../../ui/keys/focus'
import { useQuestions } from '../../client/stores/questions'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import { correctEntry } from '../play/corrections/flow'
import { showNote, hideNote } from '../phones/private/flows'
import { describeUnreached } from '../phones/private/recipients'
import { hideEntry, isRoll, mayBeHidden, mayBeShown, showEntry } from '../procedures/roll/hiding'
import LinkedText from '../world/content/LinkedText.vue'
import { editEntry } from './edit-entry'
import PassageText from './PassageText.vue'
import { day, dayAndTime, timeOfDay } from '../common/time'

const props = defineProps<{ entry: Entry }>()
const scene = computed(
  () => props.entry.kind === 'scene' && !props.entry.struck && props.entry.texts[0]?.text,
)
const table = useTable()
const host = useHost()
const isOpen = ref(false)
const actions = computed(() => {
  const { entry } = props
  const { id, struck, gmOnly, correctable } = entry
  // A whisper also has `to`, but it lists its sender in `players`.
  const isPrivateNote = entry.to && entry.kind === 'note' && entry.players.length === 0
  const all: ([label: string, use: () => unknown] | false | undefined)[] = [
    correctable && ['Amend or strike', () => useQuestions().start(() => correctEntry(entry))],
    !struck && [
      'Establish a fact from this',
      () => useDialogs().show({ name: 'fact', from: entry }),
    ],
    isPrivateNote && ['Show everyone', () => useQuestions().start(() => showNote(entry))],
    isPrivateNote && ['Hide', () => hideNote(entry)],
    ['Write in a missed moment', () => useQuestions().start(() => note(entry))],
    host.view?.display.open &&
      !gmOnly &&
      !struck && [
        'Put it on the table display',
        () => host.change('exhibit', { kind: 'entry', id }),
      ],
    mayBeShown(entry) && ['Show the table', () => useQuestions().start(() => showEntry(entry))],
    mayBeHidden(entry) && ['Hide from the table', () => hideEntry(entry)],
  ]
  return all.filter((each) => !!each)
})
/** An older entry shows its date, as a bare time would be taken for tonight's. */
const isOld = computed(() => {
  const { session, time, zone } = props.entry
  return session < table.game.sessions || day(time, zone) !== day(new Date().toISOString(), zone)
})
const waiting = computed(() => {
  const { to, players } = props.entry
  return to && players.length === 0 && !isOld.value ? describeUnreached(to) : ''
})
</script>

<template>
  <article class="entry" :class="[entry.kind, { secret: entry.gmOnly, struck: entry.struck }]">
    <time v-if="isOld" class="soft dated" :datetime="entry.time"
      >Session {{ entry.session }} · {{ dayAndTime(entry.time, entry.zone) }}</time
    >
    <header>
      <div class="tools">
        <time
          v-if="!isOld"
          class="soft"
          :datetime="entry.time"
          :title="`Session ${entry.session}, ${dayAndTime(entry.time, entry.zone)}`"
          >{{ timeOfDay(entry.time, entry.zone) }}</time
        >
        <IconButton
          v-if="!entry.to || entry.texts.length > 0"
          :icon="Pencil"
          :class="{ wanted: entry.untold }"
          label="Write in this entry"
          @click="editEntry(entry)"
        />
        <IconButton
          :icon="Star"
          :class="{ wanted: entry.starred }"
          label="Star"
          :filled="entry.starred"
          :aria-pressed="entry.starred"
          @click="host.play({ type: 'flagEntry', entry: entry.id, starred: !entry.starred })"
        />
        <IconButton
          :icon="Ellipsis"
          label="More for this entry"
          title="More"
          :aria-expanded="isOpen"
          @click="isOpen = !isOpen"
        />
      </div>
      <h3>
        <EyeOff
          v-if="entry.gmOnly"
          :size="13"
          role="img"
          aria-hidden="false"
          :aria-label="entry.to ? 'Not for the table' : 'GM-only'"
        />
        <LinkedText v-if="scene || entry.element" :text="scene || entry.headline" />
        <template v-else>{{ entry.headline }}</template>
        <span v-if="entry.gmOnly && isRoll(entry)" class="house">Hidden</span>
      </h3>
    </header>
    <div v-if="isOpen" v-in-view="true" class="row more" @click="isOpen = false">
      <button
        v-for="[label, use] in actions"
        :key="label"
        type="button"
        class="button small"
        @click="use"
      >
        {{ label }}
      </button>
    </div>
    <PassageText v-if="!scene" :passage="entry" :quoting="entry.kind === 'reveal'">
      <div v-for="(part, at) in entry.parts" :key="at" class="part">
        <p class="small">{{ part.headline }}</p>
        <PassageText :passage="part" />
      </div>
    </PassageText>
    <p v-if="waiting" class="soft small">{{ waiting }}</p>
  </article>
</template>

<style scoped>
.more {
  clear: both;
  gap: 0.25rem;
  margin-block: 0.25rem;
}

.entry,
.part {
  display: grid;
  gap: 0.2rem;
}

.entry {
  padding: 0.55rem 0 0.7rem;
  border-top: 1px solid var(--line);
}

/* The buttons float, so that a long headline wraps beneath them. */
.tools {
  display: flex;
  float: inline-end;
  margin-bottom: -0.25rem;
}

h3 {
  padding-top: 0.15rem;
  font: 600 0.85rem/1.35 var(--sans);
}

time {
  flex: none;
  padding: 0.25rem 0.2rem 0 0.5rem;
  font-size: 0.72rem;
}

.dated {
  margin-bottom: -0.2rem;
  padding: 0;
}

.wanted {
  color: var(--brass);
}

.part {
  margin-block: 0.15rem;
  padding-left: 0.7rem;
  border-left: 2px solid var(--line);
}

.table h3,
.note h3 {
  color: var(--soft);
  font-weight: 500;
}

h3 > .house {
  margin-inline-start: 0.5em;
}

h3 > svg {
  margin-inline-end: 0.3em;
  vertical-align: -0.1em;
}

.reveal h3 {
  color: var(--brass);
}

.scene h3 {
  color: var(--brass);
  font: italic 500 1.25rem/1.2 var(--serif);
}

.struck h3,
.struck :deep(:is(.written, .outcome)) {
  color: var(--soft);
  text-decoration: line-through;
}

.secret {
  margin-bottom: 0.4rem;
  padding-left: 0.6rem;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
}
</style>
