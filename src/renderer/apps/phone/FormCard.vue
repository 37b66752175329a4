<!-- Something to send. Its button is above the words, where a keyboard cannot cover it. -->
<script setup lang="ts">
import { useTemplateRef, onMounted } from 'vue'
import { isSent } from './outbox'

const props = defineProps<{
  title: string
  draft: string
  /** With none, it cannot be sent as it stands. */
  action?: string
  /** It was opened by a tap, and can be closed again. */
  closable?: boolean
}>()
const emit = defineEmits<{ send: []; close: [] }>()
const form = useTemplateRef<HTMLFormElement>('form')

onMounted(() => {
  if (props.closable) form.value?.querySelector<HTMLElement>('[data-first]')?.focus()
})
</script>

<template>
  <form ref="form" class="card mine" :aria-label="title" @submit.prevent="action && emit('send')">
    <fieldset class="stack" :disabled="isSent(draft)">
      <h2>{{ title }}</h2>
      <slot name="first" />
      <div class="row">
        <button v-if="closable" type="button" class="button" @click="emit('close')">Back</button>
        <button v-if="action" class="button primary grow">
          {{ isSent(draft) ? 'Sending…' : action }}
        </button>
        <slot v-else name="instead" />
      </div>
      <slot />
    </fieldset>
  </form>
</template>

<style scoped>
/* Words on their way are not to be changed, or the change would be lost. */
fieldset {
  padding: 0;
  border: 0;
}
</style>
