<!-- The GM's jottings, until each is ticked off. -->
<script setup lang="ts">
import { Check, Eye, Pencil } from '@lucide/vue'
import type { Entry } from '../../../../shared/log'
import { jot } from '../../play/flows/writing'
import { pageMarkupRefusal } from '../../../../shared/text/page-markup'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import IconButton from '../../../ui/fields/IconButton.vue'
import { useQuestions } from '../../../client/stores/questions'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import LinkedText from '../../world/content/LinkedText.vue'
import { useLimit } from '../../world/use-limit'
import { usePad } from './use-pad'

const questions = useQuestions()
const { show } = useDialogs()
const { limit, mayGrow, grow } = useLimit(20)
const { pad } = usePad(() => limit.value)

function textOf({ texts }: Entry): string {
  return texts[0]?.text ?? ''
}

function showNote(entry: Entry): void {
  const refusal = pageMarkupRefusal([textOf(entry)])
  if (refusal) {
    show({ name: 'entry', entry })
    return useMessages().refuse(refusal.message)
  }
  show({
    name: 'show',
    what: { entry: entry.id },
    title: 'Show this note to the table?',
    body: [{ type: 'paragraph', children: [{ type: 'text', value: textOf(entry) }] }],
  })
}
</script>

<template>
  <section class="stack pad" aria-label="GM’s pad">
    <div class="row">
      <p class="soft small grow">Only you see the pad.</p>
      <KeyButton shortcut="pad" :disabled="!!questions.question" @press="questions.start(jot)"
        >Jot a note</KeyButton
      >
    </div>
    <ul>
      <li v-for="entry in pad.notes" :key="entry.id">
        <p class="grow written">
          <LinkedText :text="textOf(entry)" />
        </p>
        <IconButton
          :icon="Pencil"
          label="Edit this note"
          title="Edit"
          @click="show({ name: 'entry', entry })"
        />
        <IconButton
          :icon="Check"
          label="Take it off the pad"
          title="Done: take it off the pad. A search of the log still finds it."
          @click="useHost().play({ type: 'flagEntry', entry: entry.id, pinned: false })"
        />
        <IconButton :icon="Eye" label="Show" @click="showNote(entry)" />
      </li>
      <li v-if="pad.more > 0 && mayGrow" class="small">
        <button type="button" class="button small quiet" @click="grow">{{ pad.more }} older</button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.pad {
  gap: 0.45rem;
  min-height: 0;
}

ul {
  overflow-y: auto;
}

li {
  display: flex;
  align-items: start;
  padding: 0.4rem 0 0.4rem 0.6rem;
  border-top: 1px solid var(--line);
}

.row > p {
  padding-inline-start: 0.6rem;
}

.written {
  font-size: 1.0625rem;
}
</style>
