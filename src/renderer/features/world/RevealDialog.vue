<!-- Undo cannot make the table forget, so the GM sees first what it will be shown. -->
<script setup lang="ts">
import type { CommandOf } from '../../../shared/commands'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import KeyButton from '../../ui/keys/KeyButton.vue'
import DialogFrame from '../asking/DialogFrame.vue'
import PictureView from './PictureView.vue'

const props = defineProps<{
  what: Omit<CommandOf<'reveal'>, 'type'>
  title: string
  lines: string[]
  picture?: string
}>()
const host = useHost()

async function reveal(): Promise<void> {
  if (!(await host.play({ type: 'reveal', ...props.what }))) return
  useDialogs().close()
  if (props.picture) await host.change('exhibit', { kind: 'picture', id: props.picture })
}
</script>

<template>
  <DialogFrame title="Reveal this to the table?">
    <h3 v-if="title">{{ title }}</h3>
    <div
      v-if="lines.length > 0"
      class="stack"
      tabindex="0"
      role="group"
      aria-label="What is revealed"
    >
      <p v-for="(line, at) in lines" :key="at" class="written">{{ line }}</p>
    </div>
    <PictureView v-if="picture" :id="picture" size="page" :name="title" class="picture" />
    <p class="soft">
      It goes into the log, and onto the table display{{ picture ? ' and the phones' : '' }}.
    </p>
    <template #keys>
      <KeyButton shortcut="accept" settles class="primary" @press="reveal">Reveal</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
.picture {
  max-height: 40vh;
  object-fit: contain;
}

h3 {
  color: var(--brass);
  font-size: 1.3rem;
}
</style>
