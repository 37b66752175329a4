<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import { NOTE_EXTENSIONS, NOTE_LIMITS_TEXT, tally, type ImportReport } from '../../shared/notes'
import DialogFrame from '../dialogs/DialogFrame.vue'
import KeyButton from '../keys/KeyButton.vue'
import { useDialogs } from '../stores/dialogs'
import { useHost } from '../stores/host'
import { useMessages } from '../stores/messages'
import { sendNotes } from './send-notes'

const host = useHost()
const messages = useMessages()
const folderInput = useTemplateRef<HTMLInputElement>('folderInput')
const filesInput = useTemplateRef<HTMLInputElement>('filesInput')
const isPublic = ref(false)
const progress = shallowRef<{ done?: number; of?: number; doing: string } | null>(null)
const report = shallowRef<ImportReport | null>(null)
const remarks = computed(() => [
  ...(report.value?.skipped ?? []).map((each) => ({ ...each, lead: 'Skipped' })),
  ...(report.value?.remarks ?? []).map((each) => ({ ...each, lead: 'Taken, but' })),
])
const isReady = computed(
  () => !progress.value && !!report.value && report.value.added + report.value.extended > 0,
)
let id = ''
onUnmounted(() => (id = ''))

async function read({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement
  const files = [...(input.files ?? [])]
  input.value = ''
  if (files.length === 0) return messages.refuse('There are no files there.')
  const mine = (id = crypto.randomUUID())
  messages.clear()
  report.value = null
  const sent = await sendNotes(mine, files, (done, of) => {
    if (id === mine) progress.value = { done, of, doing: `Read ${done} of ${of} files` }
    return id === mine
  })
  if (id !== mine) return
  const planned = sent.ok
    ? await host.fetch('importNotes', { id, public: false, preview: true })
    : sent
  if (id !== mine) return
  if (planned.ok) report.value = planned.value
  else messages.refuse(planned.message)
  progress.value = null
}

/** It holds no keys, so the GM can go back to the game meanwhile. */
async function finish(): Promise<void> {
  progress.value = { doing: 'Writing them into the World' }
  const done = await host.fetch('importNotes', { id, public: isPublic.value })
  progress.value = null
  if (!done.ok) return messages.refuse(done.message)
  if (id) useDialogs().close()
  messages.tell(`Imported: ${tally(done.value)}. One undo takes it all back.`)
}
</script>

<template>
  <DialogFrame title="Import a setting" width="42rem">
    <p>
      Each Markdown note becomes an element, named by its file, with the aliases and kind in its
      front matter. Your files are only read.
    </p>
    <p class="soft small">{{ NOTE_LIMITS_TEXT }}</p>
    <div class="row">
      <button type="button" class="button" data-answer @click="folderInput?.click()">
        Choose a folder…
      </button>
      <button type="button" class="button" @click="filesInput?.click()">Choose files…</button>
      <input ref="folderInput" type="file" webkitdirectory hidden @change="read" />
      <input
        ref="filesInput"
        type="file"
        multiple
        :accept="NOTE_EXTENSIONS.join()"
        hidden
        @change="read"
      />
    </div>
    <label v-if="progress" class="labelled"
      >{{ progress.doing }} <progress :value="progress.done" :max="progress.of"
    /></label>
    <p v-else-if="report" role="status">
      <b>{{ isReady ? 'Ready' : 'Nothing to add' }}:</b> {{ tally(report) }}.
    </p>
    <ul v-if="remarks.length > 0" class="small remarks" tabindex="0" aria-label="Remarks">
      <li v-for="({ path, lead, why }, at) in remarks" :key="at">
        <b>{{ path }}</b> <span class="soft">{{ lead }}: {{ why }}.</span>
      </li>
    </ul>
    <label class="check"
      ><input v-model="isPublic" type="checkbox" /> The table knows all this already. Otherwise it
      is secret.</label
    >
    <template #keys>
      <KeyButton shortcut="accept" settles class="primary" :disabled="!isReady" @press="finish"
        >Import</KeyButton
      >
    </template>
  </DialogFrame>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--brass);
}

.remarks {
  max-height: 12rem;
  padding: 0.4rem 0.7rem;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

b {
  font-weight: 600;
}
</style>
