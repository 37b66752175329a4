<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import { NOTE_EXTENSIONS, NOTE_LIMITS_TEXT, tally, type ImportReport } from '../../../shared/notes'
import type { Result } from '../../../shared/result'
import DialogFrame from '../asking/DialogFrame.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import { sendNotes } from './send-notes'

const host = useHost()
const messages = useMessages()
const folderInput = useTemplateRef<HTMLInputElement>('folderInput')
const filesInput = useTemplateRef<HTMLInputElement>('filesInput')
const status = useTemplateRef<HTMLElement>('status')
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
/** The ids of the notes that the report is about, and of those chosen last. */
let [id, reading] = ['', '']
onUnmounted(() => (reading = ''))

/** `send` gets the notes to the host under the id that it is given, and gives whether there were any. */
async function read(send: (id: string) => Promise<Result<boolean>>): Promise<void> {
  const mine = (reading = crypto.randomUUID())
  const sent = await send(mine)
  // A cancelled chooser leaves the notes that were chosen before.
  if (reading !== mine || (sent.ok && !sent.value)) return
  messages.clear()
  report.value = null
  id = mine
  const planned = sent.ok
    ? await host.fetch('importNotes', { id, public: false, preview: true })
    : sent
  if (reading !== mine) return
  progress.value = null
  if (!planned.ok) return messages.refuse(planned.message)
  report.value = planned.value
  // Left on its button, Enter would open the chooser again.
  await nextTick()
  status.value?.focus()
}

function choose(folder: boolean): unknown {
  const { native } = host
  if (native) return read((id) => native.chooseNotes({ id, folder }))
  return (folder ? folderInput : filesInput).value?.click()
}

async function upload({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement
  const files = [...(input.files ?? [])]
  input.value = ''
  if (files.length === 0) return messages.refuse('There are no files there.')
  await read((mine) =>
    sendNotes(mine, files, (done, of) => {
      if (reading === mine) progress.value = { done, of, doing: `Read ${done} of ${of} files` }
      return reading === mine
    }),
  )
}

/** It holds no keys, so the GM can go back to the game meanwhile. */
async function finish(): Promise<void> {
  progress.value = { doing: 'Writing them into the World' }
  const done = await host.fetch('importNotes', { id, public: isPublic.value })
  progress.value = null
  if (!done.ok) return messages.refuse(done.message)
  if (reading) useDialogs().close()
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
      <button type="button" class="button" data-answer @click="choose(true)">
        Choose a folder…
      </button>
      <button type="button" class="button" @click="choose(false)">Choose files…</button>
      <input ref="folderInput" type="file" webkitdirectory hidden @change="upload" />
      <input
        ref="filesInput"
        type="file"
        multiple
        :accept="NOTE_EXTENSIONS.join()"
        hidden
        @change="upload"
      />
    </div>
    <label v-if="progress" class="labelled"
      >{{ progress.doing }} <progress :value="progress.done" :max="progress.of"
    /></label>
    <p v-else-if="report" ref="status" role="status" tabindex="-1">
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
