<!-- Beside a page: what it is tied to, and everything in the log that mentions it. -->
<script setup lang="ts">
import type { WikiPage } from '../../../../shared/world'
import { useFetched } from '../../../client/stores/fetched'
import { useWorld } from '../../../client/stores/world'
import EntryCard from '../../log/EntryCard.vue'
import { iconOf, titleOf } from '../wording'
import { useLimit } from '../use-limit'
import { namedKey } from '../../../../shared/world/links'

const props = defineProps<{ page: WikiPage }>()
const world = useWorld()
const { limit, mayGrow, grow } = useLimit(10)
const mentions = useFetched(
  'mentions',
  () => {
    const { is, id } = props.page.about
    return { is, id, limit: limit.value }
  },
  { waitsForWriting: true },
)
</script>

<template>
  <aside class="margin" aria-label="Ties and mentions" tabindex="0">
    <slot />
    <h2 class="over">Tied to</h2>
    <div class="row">
      <button
        v-for="tie in page.ties"
        :key="namedKey(tie)"
        type="button"
        class="button small"
        :title="tie.excerpt"
        @click="world.show(tie)"
      >
        <component :is="iconOf(tie)" :size="13" /><span class="one-line">{{ titleOf(tie) }}</span>
      </button>
      <p v-if="page.ties.length === 0" class="soft">
        Nothing yet. Name another page, or type [[, to tie the two.
      </p>
    </div>
    <h2 class="over">Mentioned in</h2>
    <p v-if="!mentions" class="soft">Reading the log…</p>
    <template v-else>
      <EntryCard v-for="entry in mentions.entries.toReversed()" :key="entry.id" :entry="entry" />
      <p v-if="mentions.entries.length === 0" class="soft">
        {{
          page.about.name
            ? 'Nothing else in the log names it.'
            : 'Give it a name, and the log will link to it.'
        }}
      </p>
      <button v-if="mentions.more && mayGrow" type="button" class="button small" @click="grow">
        Earlier
      </button>
    </template>
  </aside>
</template>

<style scoped>
.margin {
  padding-right: 0.2rem;
  overflow-y: auto;
  outline-offset: -2px;
}

h2 {
  margin-block: 0.5rem 0.4rem;
  color: var(--brass);
}

.row {
  gap: 0.3rem;
  margin-bottom: 1rem;
}

.row .button {
  max-width: 13rem;
}
</style>
