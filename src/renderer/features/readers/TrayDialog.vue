<script setup lang="ts">
import { X } from '@lucide/vue'
import { onUnmounted, reactive, ref, shallowRef } from 'vue'
import { MOST_PATTERNS, type TrayLine, type TrayPort } from '../../../shared/tray'
import type { TrayView } from '../../../shared/view'
import TrayState from './TrayState.vue'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import DialogFrame from '../asking/DialogFrame.vue'
import TeachPanel from './TeachPanel.vue'

const BAUDS = [9600, 19200, 38400, 57600, 115200]
const MONITOR_MS = 300
/** Listing ports starts a program on Linux, so it is done less often. */
const PORTS_MS = 2000

const props = defineProps<{ tray: TrayView }>()
const host = useHost()
const ports = shallowRef<TrayPort[]>([])
const lines = shallowRef<TrayLine[]>([])
const saved = props.tray.settings?.kind === 'serial' ? props.tray.settings : null
const form = reactive({
  path: saved?.path ?? '',
  mode: saved?.mode ?? 'protocol',
  baud: saved?.baud ?? 115200,
  repeats: saved?.repeats ?? false,
  patterns: saved?.patterns ?? [],
})
const teaching = ref<string>()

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
  const heard = await host.fetch('trayMonitor', {})
  if (heard.ok) lines.value = heard.value
})

async function connect(changes: Partial<typeof form> = {}): Promise<void> {
  Object.assign(form, changes)
  if (!form.path.trim()) return useMessages().refuse('Pick a port, or type its path.')
  await host.change('trayConnect', { kind: 'serial', ...form })
}

/** A setting that is changed while connected applies at once, to the port in use. */
async function apply(changes: Partial<typeof form> = {}): Promise<void> {
  const { settings } = props.tray
  Object.assign(form, changes)
  if (settings?.kind !== 'serial') return
  await host.change('trayConnect', { ...settings, ...form, path: settings.path })
}

function learn(pattern: string): Promise<void> {
  teaching.value = undefined
  return apply({ patterns: [...new Set([...form.patterns, pattern])].slice(-MOST_PATTERNS) })
}
</script>

<template>
  <DialogFrame title="Dice tray" width="44rem">
    <div class="row" role="status">
      <TrayState :tray="tray" />
      <span class="soft grow one-line">{{ tray.name }}</span>
      <button
        v-if="tray.settings"
        type="button"
        class="button"
        @click="host.change('trayDisconnect', {})"
      >
        Disconnect
      </button>
    </div>
    <div v-if="tray.problem" class="row">
      <p class="problem grow" role="alert">{{ tray.problem.message }}</p>
      <button
        v-if="tray.problem.code === 'speaks-plain'"
        type="button"
        class="button primary"
        @click="connect({ mode: 'plain' })"
      >
        Use plain mode
      </button>
      <button
        v-if="tray.problem.code === 'speaks-protocol'"
        type="button"
        class="button primary"
        @click="connect({ mode: 'protocol' })"
      >
        Use the protocol
      </button>
      <button
        v-if="tray.problem.code === 'repeats'"
        type="button"
        class="button primary"
        @click="apply({ repeats: true })"
      >
        Turn on Repeats
      </button>
      <button
        v-if="tray.problem.code === 'not-understood'"
        type="button"
        class="button primary"
        @click="teaching = lines.findLast(({ ignored, text }) => ignored && /\d/.test(text))?.text"
      >
        Teach it
      </button>
    </div>
    <h3 class="over">Ports</h3>
    <div class="row ports">
      <button
        v-for="{ path, label } in ports"
        :key="path"
        type="button"
        class="button"
        :aria-pressed="tray.settings?.kind === 'serial' && tray.settings.path === path"
        @click="connect({ path })"
      >
        {{ path }} <span v-if="label" class="soft small">{{ label }}</span>
      </button>
      <button
        type="button"
        class="button"
        :aria-pressed="tray.settings?.kind === 'virtual'"
        @click="host.change('trayConnect', { kind: 'virtual' })"
      >
        Virtual tray <span class="soft small">no hardware</span>
      </button>
    </div>
    <p v-if="tray.settings?.kind === 'virtual'" class="soft">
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
    <h3 class="over">Monitor</h3>
    <div
      class="monitor"
      :class="{ short: teaching }"
      role="region"
      aria-label="Monitor"
      tabindex="0"
    >
      <ol v-if="lines.length > 0">
        <li v-for="{ id, direction, text, ignored } in lines" :key="id" :class="{ soft: ignored }">
          <span class="line">{{ direction === 'in' ? '←' : '→' }} {{ text }}</span>
          <button
            v-if="ignored && /\d/.test(text)"
            type="button"
            class="button quiet small"
            :aria-label="`Teach ${text}`"
            @click="teaching = text"
          >
            Ignored: teach it
          </button>
        </li>
      </ol>
      <p v-else class="soft">The raw lines to and from the reader show here.</p>
    </div>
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

/* Reversed, so that it stays scrolled to the newest line. */
.monitor {
  display: flex;
  flex: none;
  flex-direction: column-reverse;
  height: 10rem;
  padding: 0.5rem 0.7rem;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--ground);
  font-size: 0.78rem;
}

.short {
  height: 5rem;
}

.line {
  font-family: monospace;
  white-space: pre-wrap;
}
</style>
