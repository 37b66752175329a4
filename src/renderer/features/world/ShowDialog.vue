<!-- Undo cannot make the table forget, so the GM is asked before it gets what was meant for the GM. -->
<script setup lang="ts">
import { useDialogs, type Showing } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import KeyButton from '../../ui/keys/KeyButton.vue'
import DialogFrame from '../asking/DialogFrame.vue'
import MarkdownBody from './MarkdownBody.vue'

const props = defineProps<{ showing: Showing }>()
const host = useHost()

async function show(): Promise<void> {
  const { what, picture } = props.showing
  if (!(await host.play({ type: 'reveal', ...what }))) return
  useDialogs().close()
  if (picture) await host.change('exhibit', { kind: 'picture', id: picture })
}
</script>

<template>
  <DialogFrame :title="showing.title">
    <MarkdownBody
      v-if="showing.body"
      :body="showing.body"
      tabindex="0"
      role="group"
      aria-label="What is shown"
    />
    <p class="soft">It goes into the log, and onto the table display and the phones.</p>
    <template #keys>
      <KeyButton shortcut="accept" settles class="primary" @press="show">Show</KeyButton>
    </template>
  </DialogFrame>
</template>
