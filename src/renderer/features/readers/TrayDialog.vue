<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onUnmounted, reactive, ref, shallowRef, watch } from 'vue'
import type { SerialSettings } from '../../../shared/queries'
import { COULD_BE_A_FACE, MOST_PATTERNS, type TrayLine, type TrayPort } from '../../../shared/tray'
import type { TrayView } from '../../../shared/view'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import DialogFrame from '../asking/DialogFrame.vue'
import DiceFinder from './DiceFinder.vue'
import ReaderMonitor from './ReaderMonitor.vue'
import ReaderRow from './ReaderRow.vue'
import TeachPanel from './TeachPanel.vue'

const BAUDS = [9600, 19200, 38400, 57600, 115200]
const MONITOR_MS = 300
/** Listing ports starts a program on Linux, so it is done less often. */
const PORTS_MS = 2000

const props = defineProps<{ tray: TrayView }>()
const host = useHost()
const ports = shallowRef<TrayPort[]>([])
const lines = shallowRef<TrayLine[]>([])
const picked = ref<string>()
/** The one whose settings and lines are shown. */
const reader = computed(
  () => props.tray.readers.find(({ id }) => id === picked.value) ?? props.tray.readers.at(-1),
)
const saved = computed(() =>
  reader.value?.settings.kind === 'serial' ? reader.value.settings : null,
)
const form = reactive<Required<Omit<SerialSettings, 'kind' | 'usb'>>>({
  path: '',
  mode: 'protocol',
  baud: 115200,
  repeats: false,
  neverRepeats: false,
  patterns: [],
})
const teaching = ref<string>()
const hasVirtual = computed(() =>
  props.tray.readers.some(({ settings }) => settings.kind === 'virtual'),
)
watch(
  () => reader.value?.id,
  () => {
    const { path, mode, baud, repeats, neverRepeats = false, patterns = [] } = saved.value ?? form
    Object.assign(form, { path, mode, baud, repeats, neverRepeats, patterns })
  },
  { immediate: true },
)

/** The latest that was ignored and looks like a throw. A battery's level can look like one too. */
function teachLikeliest(): void {
  const ignored = lines.value.filter((line) => line.ignored && COULD_BE_A_FACE.test(line.text))
  const likely = ignored.findLast(({ text }) => !/batt|volt|temp|rssi|signal|uptime/i.test(text))
  teaching.value = (likely ?? ignored.at(-1))?.text
}

function poll(every: number, look: () => Promise<void>): void {
  const timer = setInterval(() => void look(), every)
  void look()
  onUnmounted(() => clearInterval(timer))
}
poll(PORTS_MS, async () => {
  const found = await host.fetch('trayPorts', {})
  if (found.ok) ports.value = found.value
})
poll(MONITOR_MS, async () => {
  const heard = await host.fetch('trayMonitor', { reader: reader.value?.id })
  if (heard.ok) lines.value = heard.value
})

async function connect(changes: Partial<typeof form> = {}): Promise<void> {
  Object.assign(form, changes)
  if (!form.path.trim()) return useMessages().refuse('Pick a port, or type its path.')
  // Another port is another reader, which has been taught nothing yet.
  const isOther = saved.value !== null && form.path.trim() !== saved.value.path
  const known = props.tray.readers.find(
    ({ settings }) => 'path' in settings && settings.path === form.path,
  )
  picked.value = known?.id
  if (isOther && known) return
  const untaught = isOther && { patterns: [], repeats: false, neverRepeats: false }
  await host.change('readerAdd', { kind: 'serial', ...form, ...untaught })
}

/** A setting that is changed while connected applies at once, to the port in use. */
async function apply(changes: Partial<typeof form> = {}): Promise<void> {
  Object.assign(form, changes)
  // With another path typed, the settings are for the reader that is about to be added.
  if (form.path.trim() !== saved.value?.path) return
  await host.change('readerAdd', { ...saved.value, ...form })
}

function learn(pattern: string): Promise<void> {
  teaching.value = undefined
  return apply({ patterns: [...new Set([...form.patterns, pattern])].slice(-MOST_PATTERNS) })
}
</script>

<template>
  <DialogFrame title="Dice tray and readers" width="44rem">
    <ul v-if="tray.readers.length > 0" class="stack" aria-label="Readers" aria-live="polite">
      <ReaderRow
        v-for="each in tray.readers"
        :key="each.id"
        :reader="each"
        :is-open="each.id === reader?.id && tray.readers.length > 1"
        @open="picked = each.id"
      />
    </ul>
    <p v-else class="soft">No tray or die is connected. You can always type the faces.</p>
    <div v-if="reader?.problem" class="row">
      <p class="problem grow" role="alert">{{ reader.problem.message }}</p>
      <button
        v-if="reader.problem.code === 'speaks-plain'"
        type="button"
        class="button primary"
        @click="connect({ mode: 'plain' })"
      >
        Use plain mode
      </button>
      <button
        v-if="reader.problem.code === 'speaks-protocol'"
        type="button"
        class="button primary"
        @click="connect({ mode: 'protocol' })"
      >
        Use the protocol
      </button>
      <button
        v-if="reader.problem.code === 'repeats'"
        type="button"
        class="button primary"
        @click="apply({ repeats: true })"
      >
        Turn on Repeats
      </button>
      <button
        v-if="reader.problem.code === 'repeats'"
        type="button"
        class="button"
        @click="apply({ neverRepeats: true })"
      >
        It never repeats
      </button>
      <button
        v-if="reader.problem.code === 'not-understood'"
        type="button"
        class="button primary"
        @click="teachLikeliest"
      >
        Teach it
      </button>
    </div>
    <h3 class="over">Connect</h3>
    <div class="row ports">
      <button
        v-for="{ path, label } in ports"
        :key="path"
        type="button"
        class="button"
        :aria-pressed="
          tray.readers.some(({ settings }) => 'path' in settings && settings.path === path)
        "
        @click="connect({ path })"
      >
        {{ path }} <span v-if="label" class="soft small">{{ label }}</span>
      </button>
      <button
        type="button"
        class="button"
        :aria-pressed="hasVirtual"
        @click="host.change('readerAdd', { kind: 'virtual' })"
      >
        Virtual tray <span class="soft small">no hardware</span>
      </button>
      <DiceFinder :tray="tray" />
    </div>
    <p v-if="hasVirtual" class="soft">
      Press <kbd>V</kbd> in play to throw it. Its faces are logged as rolled by the app.
    </p>
    <p v-else-if="ports.length === 0" class="soft">
      No serial port was found. Plug the reader in, or type its path.
    </p>
    <form class="row settings" @submit.prevent="connect()">
      <label class="labelled grow"
        >Path
        <input
          v-model="form.path"
          data-answer
          class="field"
          placeholder="COM3, /dev/ttyACM0"
          maxlength="500"
      /></label>
      <label class="labelled">
        Mode
        <select v-model="form.mode" class="field" @change="apply()">
          <option value="protocol">Protocol</option>
          <option value="plain">Plain lines</option>
        </select>
      </label>
      <label class="labelled">
        Baud rate
        <select v-model="form.baud" class="field" @change="apply()">
          <option v-for="baud in new Set([...BAUDS, form.baud])" :key="baud" :value="baud">
            {{ baud }}
          </option>
        </select>
      </label>
      <button class="button primary">Connect</button>
    </form>
    <label v-if="form.mode === 'plain'" class="check"
      ><input v-model="form.repeats" type="checkbox" @change="apply()" /> Repeats: the reader prints
      the resting face over and over</label
    >
    <div v-if="form.mode === 'plain' && form.patterns.length > 0" class="row">
      <span class="soft">Throws are lines like</span>
      <button
        v-for="pattern in form.patterns"
        :key="pattern"
        type="button"
        class="button small"
        :aria-label="`Forget ${pattern}`"
        @click="apply({ patterns: form.patterns.filter((each) => each !== pattern) })"
      >
        <code class="one-line">{{ pattern }}</code> <X :size="13" />
      </button>
    </div>
    <TeachPanel
      v-if="teaching"
      :key="teaching"
      :line="teaching"
      @taught="learn"
      @cancel="teaching = undefined"
    />
    <ReaderMonitor :lines="lines" :short="Boolean(teaching)" @teach="teaching = $event" />
  </DialogFrame>
</template>

<style scoped>
.ports {
  flex: none;
  max-height: 7rem;
  padding: 3px;
  overflow-y: auto;
}

.settings {
  align-items: end;
}
</style>
