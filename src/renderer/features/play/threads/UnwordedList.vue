<!-- Amended Proposals that the table has yet to word. It takes no room until there is one. -->
<script setup lang="ts">
import type { LogPage } from '../../../../shared/log'
import { useDialogs } from '../../../client/stores/dialogs'
import { useFetched } from '../../../client/stores/fetched'
import { steady } from '../../../client/stores/steady'

const fetched = useFetched('log', () => ({ unworded: true, limit: 9 }))
const page = steady((): LogPage =>
  fetched.value?.ok ? fetched.value.value : { entries: [], more: false },
)
</script>

<template>
  <section v-if="page.entries.length > 0" class="above-log unworded" aria-label="To be worded">
    <h2 class="over">
      Amended, to be worded · {{ page.entries.length }}{{ page.more ? '+' : '' }}
    </h2>
    <ul>
      <li v-for="entry in page.entries.toReversed()" :key="entry.id">
        <button
          type="button"
          class="one-line written"
          title="Write its final wording"
          @click="useDialogs().show({ name: 'entry', entry })"
        >
          {{ entry.texts[0]?.text || entry.headline }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
h2 {
  padding-top: 0.15rem;
  color: var(--brass);
}

.unworded > ul {
  max-height: 3.4rem;
}

button {
  width: 100%;
  min-height: 1.625rem;
  outline-offset: -2px;
  font-style: italic;
  white-space: nowrap;
}

button:hover {
  color: var(--brass);
}
</style>
