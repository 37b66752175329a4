<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import {
  changesAnything,
  NOTE_EXTENSIONS,
  tally,
  visibility,
  type ImportReport as Report,
  type NoteFolder,
  type NoteSource,
} from '../../../../shared/world/import'
import { ok, type Result } from '../../../../shared/result'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useWorld } from '../../../client/stores/world'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import DialogFrame from '../../common/DialogFrame.vue'
import FolderChecklist from './FolderChecklist.vue'
import ImportReport from './ImportReport.vue'
import { sendNotes } from './send-notes'

/** With a `source`, that folder is read at once. */
const props = defineProps<{ source?: NoteSource }>()

const host = useHost()
const messages = useMessages()
const folderInput = useTemplateRef<HTMLInputElement>('folderInput')
const filesInput = useTemplateRef<HTMLInputElement>('filesInput')
const status = useTemplateRef<HTMLElement>('status')
const isPublic = ref(false)
const without = ref<string[]>([])
/** Where the notes that were last read are. */
const origin = ref(props.source?.folder ?? '')
const typedPath = ref('')
const folders = shallowRef<NoteFolder[]>([])
const progress = shallowRef<{ done?: number; of?: number; label: string } | null>(null)
const report = shallowRef<Report | null>(null)
const isReady = computed(() => !progress.value && !!report.value && changesAnything(report.value))
/** The upload that the report describes. */
let id = ''
/** The newest upload, or empty once the dialog has closed. */
let latestId = ''
let previews = 0
onUnmounted(() => (latestId = ''))

function importRequest(): { id: string; public: boolean; without: string[] } {
  return { id, public: isPublic.value, without: [...without.value] }
}

async function preview(): Promise<void> {
  if (!id) return
  const ownId = ++previews
  progress.value = { label: 'Reading the notes' }
  const planned = await host.fetch('importNotes', { ...importRequest(), preview: true })
  if (ownId !== previews || !latestId) return
  progress.value = null
  report.value = planned.ok ? planned.value : null
  if (planned.ok) messages.clear()
  else messages.refuse(planned.message)
}

/** `send` uploads the notes under the given id, and returns where they are, or null if none were chosen. */
async function read(
  send: (id: string) => Promise<Result<string | null>>,
  leftOut: string[] = [],
): Promise<void> {
  const ownId = (latestId = crypto.randomUUID())
  const sent = await send(ownId)
  // A cancelled chooser leaves the notes that were chosen before.
  if (latestId !== ownId || (sent.ok && sent.value === null)) return
  origin.value = (sent.ok && sent.value) || ''
  id = ''
  report.value = null
  progress.value = null
  without.value = leftOut
  const found = sent.ok ? await host.fetch('noteFolders', { id: ownId }) : sent
  if (latestId !== ownId) return
  folders.value = found.ok ? found.value : []
  if (!found.ok) return messages.refuse(found.message)
  id = ownId
  await preview()
  // If the button kept focus, Enter would open the chooser again.
  await nextTick()
  status.value?.focus()
}

function readFolder(path: string, leftOut?: string[]): Promise<void> {
  return read(async (ownId) => {
    const opened = await host.fetch('openNotes', { id: ownId, path })
    return opened.ok ? ok(path) : opened
  }, leftOut)
}

function readTyped(): unknown {
  // Windows copies a path with quotes around it.
  const path = typedPath.value.trim().replace(/^"(.*)"$/, '$1')
  return path && readFolder(path)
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
  await read((ownId) =>
    sendNotes(ownId, files, (done, of) => {
      if (latestId === ownId) progress.value = { done, of, label: `Read ${done} of ${of} files` }
      return latestId === ownId
    }),
  )
}

/** Key presses are not blocked, so the GM can go back to the game meanwhile. */
async function finish(): Promise<void> {
  progress.value = { label: 'Writing them into the World' }
  const done = await host.fetch('importNotes', importRequest())
  progress.value = null
  if (!done.ok) return messages.refuse(done.message)
  if (latestId) useDialogs().close()
  // The World then opens at its first page, which may be a new one.
  if (latestId && !props.source) useWorld().trail = []
  messages.notify(`${props.source ? 'Synced' : 'Imported'}: ${tally(done.value)}.`)
}

watch([isPublic, without], preview)
if (props.source) void readFolder(props.source.folder, props.source.without)
</script>

<template>
  <DialogFrame :title="source ? 'Sync your notes' : 'Import notes'" width="42rem">
    <p v-if="source && origin" class="soft small path">From {{ origin }}</p>
    <p v-if="!source">
      Each Markdown note becomes a page, with its pictures and links. What it marks for the GM stays
      secret. Your files are only read.
    </p>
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
        :accept="[...NOTE_EXTENSIONS, 'image/*'].join()"
        hidden
        @change="upload"
      />
    </div>
    <label v-if="!host.native && !source" class="labelled"
      >Or paste a folder’s path, and it can be synced later
      <input
        v-model="typedPath"
        class="field"
        spellcheck="false"
        @change="readTyped"
        @keydown.enter.stop
    /></label>
    <label v-if="progress" class="labelled"
      >{{ progress.label }} <progress :value="progress.done" :max="progress.of"
    /></label>
    <p v-else-if="report" ref="status" role="status" tabindex="-1">
      <b>{{ isReady ? 'Ready' : 'Nothing to change' }}:</b> {{ tally(report) }}.
      {{ visibility(report, isPublic) }}
    </p>
    <ImportReport v-if="report" :report="report" />
    <FolderChecklist v-model="without" :folders="folders" />
    <label class="check"
      ><input v-model="isPublic" type="checkbox" /> Show the table these notes, this once. What they
      mark for the GM stays secret.</label
    >
    <template #keys>
      <KeyButton shortcut="accept" settles class="primary" :disabled="!isReady" @press="finish">{{
        source ? 'Sync' : 'Import'
      }}</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--brass);
}

.path {
  overflow-wrap: anywhere;
}

b {
  font-weight: 600;
}
</style>
