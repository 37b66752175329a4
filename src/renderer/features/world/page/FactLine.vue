<!-- One fact, with who established it and when. Its tools show while it is in hand. -->
<script setup lang="ts">
import {
  ArrowDown,
  ArrowUp,
  Eye,
  EyeOff,
  FolderInput,
  GripVertical,
  MonitorPlay,
  Pencil,
  Trash2,
} from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, type Component } from 'vue'
import type { Listed, ToldFact } from '../../../../shared/world'
import IconButton from '../../../ui/fields/IconButton.vue'
import { useDialogs } from '../../../client/stores/dialogs'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useWorld } from '../../../client/stores/world'
import { strokeOf } from '../../../ui/keys/stroke'
import { isDeliberate } from '../../../ui/keys/use-shortcut'
import MarkdownBody from '../MarkdownBody.vue'
import FactEditor from './FactEditor.vue'
import { remove, showPicture, type FactForm } from './facts'

const props = defineProps<{ fact: ToldFact; about: Listed; credit: string; isRepeated: boolean }>()
const emit = defineEmits<{ shift: [by: number] }>()
const host = useHost()
const world = useWorld()
const drafts = useDrafts()
const line = useTemplateRef<HTMLElement>('line')
const [isHovered, hasFocus, isOpened] = [ref(false), ref(false), ref(false)]

const draft = computed(() => `fact:${props.fact.entry}`)
const isEditing = computed(() => isOpened.value || drafts.get(draft.value) !== undefined)
const mayReveal = computed(() => props.fact.secret && !props.about.secret)

function edit(fields: Partial<FactForm>): Promise<boolean> {
  return host.play({ type: 'editFact', fact: props.fact.entry, ...fields })
}

async function close(): Promise<void> {
  isOpened.value = false
  await nextTick()
  line.value?.focus()
}

type Tool = [label: string, key: string, icon: Component, use: () => unknown]

const tools = computed(() => {
  const { fact, about: from } = props
  const all: (Tool | false)[] = [
    ['Edit', 'Enter', Pencil, () => (isOpened.value = true)],
    fact.pictures.length > 0 && ['Show the table', 'V', MonitorPlay, () => showPicture(from, fact)],
    !fact.secret && !fact.played && ['Make it a secret', 'H', EyeOff, () => edit({ secret: true })],
    fact.secret &&
      from.secret && ['Let it come out with its page', 'H', Eye, () => edit({ secret: false })],
    ['Move up', 'Alt+↑', ArrowUp, () => emit('shift', -1)],
    ['Move down', 'Alt+↓', ArrowDown, () => emit('shift', 1)],
    [
      'Move to another page',
      'O',
      FolderInput,
      () => useDialogs().show({ name: 'move', from, fact }),
    ],
    ['Remove', 'Delete', Trash2, () => remove(fact)],
  ]
  return all.filter((each) => each !== false)
})

function onKey(event: KeyboardEvent): void {
  const { key, command, shift: isShifted } = strokeOf(event)
  if (event.target !== line.value || command || isShifted || (event.repeat && !event.altKey)) return
  const arrow = { ArrowUp: 'Alt+↑', ArrowDown: 'Alt+↓' }[key]
  const pressed = event.altKey ? arrow : key.length === 1 ? key.toUpperCase() : key
  const tool = tools.value.find(([, each]) => each === pressed)
  if (!tool || (pressed === 'Enter' && !isDeliberate(strokeOf(event)))) return
  event.preventDefault()
  tool[3]()
}
</script>

<template>
  <FactEditor
    v-if="isEditing"
    :draft="draft"
    label="What is true"
    :start="{ text: fact.text, markdown: fact.markdown || !fact.text, secret: fact.secret }"
    :focused="isOpened"
    :may-hide="!fact.played"
    :save="edit"
    @close="close"
  />
  <article
    v-else
    ref="line"
    class="fact"
    :class="{ hush: fact.secret }"
    :data-fact="fact.entry"
    tabindex="0"
    @pointerenter="isHovered = true"
    @pointerleave="isHovered = false"
    @focusin="hasFocus = true"
    @focusout="hasFocus = line?.contains($event.relatedTarget as Node) ?? false"
    @keydown="onKey"
  >
    <MarkdownBody
      v-if="fact.body?.length"
      :body="fact.body"
      :name="about.name"
      :on-open="world.show"
      @dblclick="isOpened = true"
    />
    <p v-else class="soft" @dblclick="isOpened = true">Not written down yet.</p>
    <div class="row soft small under">
      <button v-if="mayReveal" type="button" class="button small" @click="edit({ secret: false })">
        <Eye :size="13" /> Reveal
      </button>
      <span class="one-line grow" :class="{ repeated: isRepeated }" :title="credit">{{
        credit
      }}</span>
      <template v-if="isHovered || hasFocus">
        <IconButton
          v-for="[label, key, icon, use] in tools"
          :key="label"
          :icon="icon"
          :label="label"
          :title="`${label} (${key})`"
          @click="use"
        />
        <span
          class="tool grip"
          draggable="true"
          title="Drag it to another place"
          @dragstart="$event.dataTransfer?.setData('commonpool/fact', fact.entry)"
          ><GripVertical :size="14"
        /></span>
      </template>
    </div>
  </article>
</template>

<style scoped>
/* A portrait must leave room for the words. The TV has it at full size. */
.fact :deep(.markdown img) {
  max-height: min(22rem, 26vh);
}

.fact {
  flex: none;
  padding: 0.35rem 0.6rem 0.1rem;
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-offset: -2px;
  content-visibility: auto;
  contain-intrinsic-size: auto 4rem;
}

.fact:hover {
  border-color: var(--line);
}

.fact.hush {
  border: 1px dashed var(--edge);
}

.fact > .written {
  font-size: 1.1875rem;
}

.under {
  flex-wrap: nowrap;
  gap: 0;
  min-height: 1.75rem;
}

/* An imported note would otherwise say where it came from under every section. */
.fact:not(:hover, :focus-within) .repeated {
  opacity: 0;
}

.under > .button {
  margin-right: 0.5rem;
}

.tool {
  color: var(--soft);
}

.grip {
  cursor: grab;
}
</style>
