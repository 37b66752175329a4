<!-- Who the player is, what the table is doing and wants of them, and what they might start. -->
<script setup lang="ts">
import { computed, type Component } from 'vue'
import type { HandType } from '../../../../shared/phones/seats'
import DeusHand from './hands/DeusHand.vue'
import { handDraft, openHandKey } from './hands/hand-drafts'
import IdeaHand from './hands/IdeaHand.vue'
import ActivityPane from './activity/ActivityPane.vue'
import OwnHands from './hands/OwnHands.vue'
import PlayExtras from './PlayExtras.vue'
import PlayHeader from './PlayHeader.vue'
import { isInvited } from './question'
import ReplyHand from './hands/ReplyHand.vue'
import RollHand from './hands/RollHand.vue'
import { options } from '../common/seat'
import ShownCard from './ShownCard.vue'
import HandButtons from './hands/HandButtons.vue'
import TableCard from './TableCard.vue'

const FORMS: Record<HandType, Component> = {
  propose: IdeaHand,
  invite: IdeaHand,
  answer: ReplyHand,
  suggest: ReplyHand,
  roll: RollHand,
  setUp: RollHand,
  deus: DeusHand,
}

const hand = computed(() => (openHandKey.value ? handDraft(openHandKey.value)?.hand : undefined))
/** A question about a text fills the screen, so that its buttons are under the thumb. */
const fillsScreen = computed(() => options.value.vote || options.value.judge || isInvited.value)
</script>

<template>
  <div class="stack first" :class="{ alone: fillsScreen && !hand }">
    <PlayHeader />
    <ActivityPane />
  </div>
  <component :is="FORMS[hand]" v-if="hand" :key="openHandKey" :draft="openHandKey" :type="hand" />
  <ShownCard />
  <OwnHands />
  <HandButtons v-if="!hand" />
  <TableCard />
  <PlayExtras />
</template>

<style scoped>
.first {
  gap: 14px;
}

.alone {
  min-height: 100%;
}
</style>
