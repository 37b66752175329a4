<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ExportOptions } from '../../../shared/requests/queries'
import type { FileRequest } from '../../../shared/requests'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetchedResult } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import DialogFrame from '../common/DialogFrame.vue'

const FORMATS = {
  md: ['Markdown', 'For Obsidian, GitHub or a wiki.'],
  html: ['Web page', 'One file that opens anywhere, and prints well.'],
  pdf: ['PDF', 'The web page, printed.'],
  csv: ['Spreadsheet', 'A CSV file with a row for each entry.'],
  json: ['JSON', 'For programs.'],
  vault: ['Obsidian vault', 'A linked note for each page and session.'],
} as const
type Format = keyof typeof FORMATS

const VAULT = `World/
    A note for each page, with its aliases and facts.

Sessions/
    A note for each session.

Every name is a [[link]].`

const props = defineProps<{ world?: boolean }>()
const host = useHost()
const dialogs = useDialogs()
const table = useTable()
const formats = (Object.keys(FORMATS) as Format[]).filter((each) => each !== 'pdf' || host.native)
const format = ref<Format>('md')
const style = ref<ExportOptions['style']>(props.world ? 'world' : 'story')
const { sessions, session: open } = table.game
const lastPlayed = open?.opening && sessions > 1 ? sessions - 1 : sessions
const session = ref((!props.world && lastPlayed) || undefined)
const gmNotes = ref(false)
const isSaving = ref(false)

const isStyled = computed(() => ['md', 'html', 'pdf'].includes(format.value))
const scope = computed(() => ({
  session: session.value,
  gmNotes: gmNotes.value,
  style: isStyled.value ? style.value : undefined,
}))
const preview = useFetchedResult('previewExport', () =>
  format.value === 'vault'
    ? null
    : { ...scope.value, format: format.value === 'pdf' ? 'html' : format.value },
)
const content = computed(() => {
  if (format.value !== 'vault') return preview.value?.ok ? preview.value.value.content : ''
  const again =
    'Choose the same folder next time: notes that you wrote or edited there are left alone.'
  return `${VAULT}\n\n${host.native ? again : 'It comes as a zip file.'}`
})

function orderFor(chosen: Format): FileRequest {
  if (chosen === 'vault') return { kind: 'vault', gmNotes: gmNotes.value }
  return chosen === 'pdf'
    ? { kind: 'pdf', ...scope.value }
    : { kind: 'export', format: chosen, ...scope.value }
}

async function save(): Promise<void> {
  const { open, close } = dialogs
  isSaving.value = true
  const saved = await host.saveFile(orderFor(format.value))
  isSaving.value = false
  // During a long export the GM may have opened another dialog, which must stay open.
  if (saved && dialogs.open === open) close()
}
</script>

<template>
  <DialogFrame title="Export" width="66rem">
    <div class="export">
      <div class="stack">
        <fieldset>
          <legend class="over">Format</legend>
          <label v-for="each in formats" :key="each" class="check">
            <input
              v-model="format"
              type="radio"
              name="format"
              :value="each"
              :data-answer="each === format || undefined"
            />
            <span
              >{{ FORMATS[each][0] }}<span class="soft small">{{ FORMATS[each][1] }}</span></span
            >
          </label>
        </fieldset>
        <select v-if="isStyled" v-model="style" class="field" aria-label="Style">
          <option value="story">The story, to read</option>
          <option value="ledger">The ledger: every entry</option>
          <option value="world">The World, as a handout</option>
        </select>
        <select
          v-if="format !== 'vault'"
          v-model="session"
          class="field"
          aria-label="What to export"
        >
          <option :value="undefined">The whole campaign</option>
          <option v-for="n in table.game.sessions" :key="n" :value="n">Session {{ n }}</option>
        </select>
        <label class="check"
          ><input v-model="gmNotes" type="checkbox" /> Include GM-only notes and secrets</label
        >
        <p v-if="preview?.ok && preview.value.cut" class="soft small">
          The preview shows only the beginning.
        </p>
      </div>
      <iframe
        v-if="/^<!doctype/i.test(content)"
        class="preview"
        title="Preview"
        sandbox=""
        :srcdoc="content"
      />
      <pre v-else class="preview" role="region" aria-label="Preview" tabindex="0">{{
        preview?.ok === false ? preview.message : content || 'Making the preview…'
      }}</pre>
    </div>
    <template #keys>
      <button
        v-if="format === 'md' && preview?.ok && !preview.value.cut"
        type="button"
        class="button"
        @click="host.copyText(content)"
      >
        Copy
      </button>
      <KeyButton shortcut="accept" settles class="primary" :disabled="isSaving" @press="save"
        >Save…</KeyButton
      >
    </template>
  </DialogFrame>
</template>

<style scoped>
.export {
  display: flex;
  flex-wrap: wrap;
  gap: 1.25rem;
}

.export > .stack {
  flex: 1 0 14rem;
}

fieldset {
  display: grid;
  gap: 0.5rem;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: 0.4rem;
}

.check .small {
  display: block;
}

.preview {
  flex: 9 1 24rem;
  height: max(14rem, 100vh - 11rem);
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--ground);
}

pre {
  padding: 0.8rem 1rem;
  font-size: 0.8rem;
  white-space: pre-wrap;
}
</style>
