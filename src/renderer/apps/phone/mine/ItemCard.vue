<!-- Something that the GM has shown this player alone, or a whisper of theirs. -->
<script setup lang="ts">
import { Lock, MessageCircleMore, Users } from '@lucide/vue'
import { computed } from 'vue'
import type { PrivateItem } from '../../../../shared/phones/mine'
import { useTable } from '../../../client/stores/table'
import { timeOfDay } from '../../../features/common/time'
import MarkdownBody from '../../../features/world/content/MarkdownBody.vue'
import { play } from '../connection/outbox'
import { enlarge, openPage } from '../shell/navigation'
import { player } from '../common/seat'
import ConfirmButton from './ConfirmButton.vue'

const props = defineProps<{ item: PrivateItem; isNew: boolean }>()
const { game } = useTable()
const over = computed(() => {
  const { kind, isWaiting, asked } = props.item
  if (asked) return 'The GM answers'
  if (kind !== 'whisper') return 'Only for you'
  return isWaiting ? 'Waiting for the GM' : 'You whispered'
})
const when = computed(() => {
  const { session, time } = props.item
  return session < game.sessions ? `Session ${session}` : timeOfDay(time)
})
</script>

<template>
  <article class="stack card" :class="[item.kind, { fresh: isNew }]" :aria-label="over">
    <p class="row top">
      <component
        :is="item.kind === 'whisper' ? MessageCircleMore : Lock"
        :size="14"
        aria-hidden="true"
      />
      <span class="over">{{ over }}</span>
      <b v-if="isNew" class="new">New</b>
      <time class="soft small" :datetime="item.time">{{ when }}</time>
    </p>
    <blockquote v-if="item.asked" class="soft">
      <p class="small">You whispered</p>
      <p dir="auto">{{ item.asked }}</p>
    </blockquote>
    <h3 v-if="item.page?.name">
      <button type="button" class="link" dir="auto" @click="openPage(item.page)">
        {{ item.page.name }}
      </button>
    </h3>
    <MarkdownBody
      :body="item.body"
      :name="item.page?.name"
      :on-open="openPage"
      :on-picture="enlarge"
    />
    <div v-if="item.kind !== 'whisper'" class="row foot">
      <button
        v-if="item.isCut && item.page"
        type="button"
        class="button"
        @click="openPage(item.page)"
      >
        Read on
      </button>
      <ConfirmButton
        :question="
          item.asked
            ? 'Everyone will see the answer, on the table display too, but not your whisper.'
            : 'Everyone will see this, on the table display too.'
        "
        yes="Show them"
        @agreed="play({ type: 'share', player, entry: item.id })"
        ><Users :size="18" aria-hidden="true" /> Show everyone</ConfirmButton
      >
    </div>
  </article>
</template>

<style scoped>
.phone .card:not(.whisper) {
  padding-bottom: 6px;
  border-inline-start: 3px solid var(--player);
}

.phone .card.fresh {
  border-color: var(--player);
}

.phone .card.whisper {
  margin-inline-start: 32px;
  border-style: dashed;
  background: none;
}

.top,
.top .over {
  color: var(--player);
}

.whisper :is(.top, .over) {
  color: var(--soft);
}

blockquote {
  padding-inline-start: 12px;
  border-inline-start: 2px solid var(--edge);
  white-space: pre-wrap;
}

time {
  margin-inline-start: auto;
}

.new {
  padding: 0 8px;
  border-radius: 1em;
  background: var(--player);
  color: var(--on-brass);
  font-size: 0.75rem;
}

h3 {
  margin-block: -8px;
  font-size: calc(1rem + 7px);
}

h3 .link {
  min-width: 44px;
  min-height: 44px;
  text-align: start;
}

.foot {
  justify-content: end;
  margin-top: -4px;
}
</style>
