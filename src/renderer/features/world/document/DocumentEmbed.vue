<!-- Another page, or a part of it, in the GM's document. -->
<script setup lang="ts">
import { computed } from 'vue'
import { nodesIn, type LinkedPage, type MarkdownNode } from '../../../../shared/markdown'
import { holdKeysDuring } from '../../../ui/keys/type-ahead'
import { openPicture } from '../../maps/actions'
import MarkdownBody from '../content/MarkdownBody.vue'
import { hideEmbed, showEmbed } from '../show/show-embed'

const props = defineProps<{ embed: MarkdownNode; onOpen: (page: LinkedPage) => void }>()
const name = computed(() => props.embed.page?.name ?? '')
const link = computed((): MarkdownNode => {
  return { type: 'page', page: props.embed.page, children: [{ type: 'text', value: name.value }] }
})
const known = computed((): { state: string; words: string } | null => {
  const { shown, outdated } = props.embed
  if (outdated) return { state: 'outdated', words: 'The table has an earlier wording' }
  if (!shown) return null
  const hasMore = nodesIn([props.embed]).some((each) => each.unshown ?? each.outdated)
  return hasMore ? { state: 'partly', words: 'Shown in part' } : { state: 'shown', words: 'Shown' }
})
</script>

<template>
  <span class="row source">
    <MarkdownBody class="grow" :body="[link]" :on-open="onOpen" />
    <span v-if="known" class="known" :class="known.state">{{ known.words }}</span>
    <button
      v-if="embed.outdated"
      type="button"
      class="button small"
      :aria-label="`Update what is embedded from ${name}`"
      @click="holdKeysDuring(showEmbed(embed, embed.outdated))"
    >
      Update…
    </button>
    <button
      v-if="embed.unshown?.length"
      type="button"
      class="button small"
      :aria-label="`Show what is embedded from ${name}`"
      @click="holdKeysDuring(showEmbed(embed))"
    >
      Show…
    </button>
    <button
      v-if="known"
      type="button"
      class="button small"
      :aria-label="`Hide what is embedded from ${name}`"
      @click="holdKeysDuring(hideEmbed(embed))"
    >
      Hide
    </button>
  </span>
  <MarkdownBody
    :class="known?.state"
    :body="[embed]"
    :name="name"
    :on-picture="openPicture"
    :on-open="onOpen"
  />
</template>

<style scoped>
.source {
  row-gap: 0.15rem;
  margin-bottom: 0.25rem;
  font-family: var(--sans);
}

.source > .grow {
  color: var(--soft);
  font: 600 0.75rem/1.4 var(--sans);
}

.known {
  color: var(--clean);
  font-size: 0.72rem;
  font-weight: 600;
}

.known.outdated {
  color: var(--brass);
}

.markdown.shown > :deep(.embed) {
  border-inline-start-color: var(--clean);
}

.markdown.outdated > :deep(.embed) {
  border-inline-start: 3px dashed var(--clean);
}

/* The line must not say that the table has the secrets too. */
.markdown:is(.shown, .outdated) > :deep(.embed > .secret:not([data-label])) {
  position: relative;

  &::after {
    position: absolute;
    inset-block: -0.25em;
    inset-inline-start: calc(-0.8em - 3px);
    border-inline-start: 3px solid var(--line);
    content: '';
  }
}
</style>
