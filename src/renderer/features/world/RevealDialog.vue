<!-- Undo cannot make the table forget, so the GM sees first what it will be shown. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { CommandOf } from '../../../shared/commands'
import DialogFrame from '../asking/DialogFrame.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'

const props = defineProps<{
  what: Omit<CommandOf<'reveal'>, 'type'>
  title: string
  lines: string[]
  /** Each stays secret unless it is ticked. */
  aliases?: string[]
}>()
/** With one name and nothing else to reveal, that name is what the GM came for. */
const ticked = ref(
  props.lines.length === 0 && props.aliases?.length === 1 ? [...props.aliases] : [],
)

async function reveal(): Promise<void> {
  const aliases = props.aliases && [...ticked.value]
  if (await useHost().play({ type: 'reveal', ...props.what, aliases })) useDialogs().close()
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
    <label v-for="alias in aliases" :key="alias" class="check"
      ><input v-model="ticked" type="checkbox" :value="alias" /> Reveal the name “{{
        alias
      }}”</label
    >
    <p class="soft">It goes into the log, and onto the table display.</p>
    <template #keys>
      <KeyButton shortcut="accept" settles class="primary" @press="reveal">Reveal</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
h3 {
  color: var(--brass);
  font-size: 1.3rem;
}
</style>
