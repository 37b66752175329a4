<!-- The frame of every prompt: its heading, content, buttons, error message and rule reminder. -->
<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { onMounted } from 'vue'
import type { Heading, Reminder } from '../../../ui/fields/choice'
import CostList from '../../../ui/dice/CostList.vue'
import { focusUnlessTyping } from '../../../ui/keys/focus'
import { useDialogs } from '../../../client/stores/dialogs'
import { useMessages } from '../../../client/stores/messages'
import LinkedText from '../../world/content/LinkedText.vue'

defineProps<{ heading: Heading; reminder?: Reminder; cost?: string[]; tight?: boolean }>()
const messages = useMessages()
const dialogs = useDialogs()

onMounted(() => {
  if (document.activeElement === document.body) focusUnlessTyping(document.querySelector('main'))
})
</script>

<template>
  <div class="prompt" :class="{ tight, 'behind-screen': heading.hidden }">
    <div class="matter">
      <header>
        <p class="over">
          {{ heading.over }}
          <span v-if="heading.hidden" class="hidden-mark"
            ><EyeOff :size="14" /> Hidden from the table</span
          >
          <slot v-else name="mark" />
        </p>
        <h2 class="few-lines" :title="heading.title">{{ heading.title }}</h2>
        <p v-if="heading.quote" class="written few-lines quote" :title="heading.quote">
          <LinkedText :text="heading.quote" />
        </p>
        <p v-if="heading.hint" class="soft">{{ heading.hint }}</p>
      </header>
      <slot />
      <CostList v-if="cost" :cost="cost" lead="On accepting" class="centred" />
      <div class="foot">
        <div class="row centred keys"><slot name="keys" /></div>
        <p class="problem" role="alert">
          {{ dialogs.open || dialogs.isFinding ? '' : messages.problem }}
        </p>
      </div>
    </div>
    <p v-if="reminder" class="soft small reminder">
      {{ reminder.rule }}
      <button type="button" class="more" @click="dialogs.show({ name: 'rules' })">The rules</button>
      <span v-if="reminder.house" class="ours"
        ><span class="house">House rule</span> {{ reminder.house }}</span
      >
    </p>
  </div>
</template>

<style scoped>
.prompt {
  --gap: 1.1rem;
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  width: 100%;
  max-width: 46rem;
  margin-inline: auto;
  zoom: var(--zoom, 1);
}

/* This spacer keeps the heading at one height in every prompt, and shrinks when room is short. */
.prompt::before {
  content: '';
  flex: 9 0 0;
  max-height: 11vh;
}

.matter {
  flex: 1 0 auto;
}

.matter,
.foot {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
}

.tight,
[data-crowded] > .prompt {
  --gap: 0.5rem;
  --lines: 1;
}

@media (height < 34rem) {
  .prompt {
    --gap: 0.5rem;
  }

  .prompt h2 {
    font-size: 1.4rem;
  }

  /* If a prompt is too long even when shrunk, it scrolls behind its buttons. */
  [data-crowded] .foot {
    position: sticky;
    bottom: -0.85rem;
    gap: 0;
    margin-block: -0.3rem;
    padding-block: 0.3rem;
    background: var(--felt);
  }
}

header {
  display: grid;
  gap: calc(var(--gap) / 3);
  text-align: center;
}

.over {
  color: var(--brass);
}

.hidden-mark {
  display: inline-flex;
  align-items: center;
  gap: 0.35rem;
  margin: -0.2rem 0 -0.2rem 0.6rem;
  padding: 0.2rem 0.6rem;
  border-radius: 1rem;
  background: var(--ink);
  color: var(--felt);
  vertical-align: middle;
}

h2 {
  font-size: 1.875rem;
}

.tight h2,
[data-crowded] h2 {
  font-size: 1.5rem;
}

.quote {
  font-size: 1.1875rem;
  font-style: italic;
}

.problem {
  text-align: center;
}

.reminder {
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
  text-align: center;
}

.more {
  text-decoration: underline;
}

.ours {
  display: block;
}
</style>
