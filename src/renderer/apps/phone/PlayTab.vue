<!-- What the table is doing and wants of this player, and then what they might ask for. -->
<script setup lang="ts">
import { computed, watch, type Component } from 'vue'
import type { HandType } from '../../../shared/seats'
import { useTable } from '../../client/stores/table'
import AssistCard from './AssistCard.vue'
import DescribeCard from './DescribeCard.vue'
import DeusHand from './DeusHand.vue'
import FacesCard from './FacesCard.vue'
import { handDraft, writing } from './hands'
import IdeaHand from './IdeaHand.vue'
import { leave } from './link'
import NarrationCard from './NarrationCard.vue'
import NowCard from './NowCard.vue'
import { play } from './outbox'
import OwnHands from './OwnHands.vue'
import ReplyHand from './ReplyHand.vue'
import RollHand from './RollHand.vue'
import RowCard from './RowCard.vue'
import { options, ownCharacters, seat } from './seat'
import { sentWords } from './sent-words'
import RulesCard from '../../features/help/RulesCard.vue'
import TableCard from './TableCard.vue'
import SheetCard from './SheetCard.vue'
import VoteCard from './VoteCard.vue'

const FORMS: Record<HandType, Component> = {
  propose: IdeaHand,
  invite: IdeaHand,
  answer: ReplyHand,
  suggest: ReplyHand,
  roll: RollHand,
  setUp: RollHand,
  deus: DeusHand,
}

const { game } = useTable()
const hand = computed(() => (writing.value ? handDraft(writing.value)?.hand : undefined))
/** The key of a draft that belongs to the open action. */
const draftFor = (part: string): string => `${(game.challenge ?? game.rolls[0])?.id} ${part}`

// Whatever is newly wanted of the player is at the top, unless they are in mid-sentence.
watch(
  () =>
    JSON.stringify([
      game.tool?.id,
      options.value.rows,
      options.value.throws.map(({ activity }) => activity),
    ]),
  () => document.activeElement?.matches('textarea, input') || scrollTo(0, 0),
)
</script>

<template>
  <component :is="FORMS[hand]" v-if="hand" :key="writing" :draft="writing" :type="hand" />
  <!-- Dice come before the prompt, and a vote after the words that it is about. -->
  <RowCard
    v-for="id in options.rows"
    :key="draftFor(`row ${id}`)"
    :character="id"
    :draft="draftFor(`part ${id}`)"
  />
  <FacesCard
    v-for="each in options.throws"
    :key="`${each.activity} ${each.assisting}`"
    :thrown="each"
  />
  <NarrationCard v-for="each in options.narrations" :key="each.activity" :narration="each" />
  <NowCard />
  <VoteCard
    v-if="options.vote && game.tool?.kind === 'proposal'"
    :key="game.tool.id"
    :proposal="game.tool"
  />
  <section v-if="options.judge" class="stack card mine" aria-label="The change">
    <h2>Do you take the change?</h2>
    <div class="pair">
      <button
        v-for="accepted in [true, false]"
        :key="String(accepted)"
        type="button"
        class="button"
        :class="{ primary: accepted }"
        @click="play({ type: 'suggest', accepted })"
      >
        {{ accepted ? 'Yes' : 'No' }}
      </button>
    </div>
  </section>
  <DescribeCard
    v-for="id in options.describes"
    :key="draftFor(`part ${id}`)"
    :character="id"
    :draft="draftFor(`part ${id}`)"
  />
  <AssistCard
    v-if="options.assists.length > 0"
    :key="draftFor('assist')"
    :draft="draftFor('assist')"
  />
  <OwnHands />
  <SheetCard v-for="sheet in ownCharacters" :key="sheet.id" :sheet="sheet" />
  <TableCard />
  <details class="soft">
    <summary>The rules</summary>
    <RulesCard class="card" />
  </details>
  <details v-if="sentWords.length > 0" class="soft">
    <summary>Words that you have sent</summary>
    <p v-for="({ text }, at) in sentWords" :key="at" class="written card" dir="auto">{{ text }}</p>
  </details>
  <details class="soft">
    <summary>Not your seat?</summary>
    <p v-if="seat?.hands.some(({ lapsed }) => !lapsed)" class="problem">
      You have a hand up. Giving up the seat lowers it, and its words stay with this name.
    </p>
    <button type="button" class="button" @click="leave">Give it up, and pick another name</button>
  </details>
</template>

<style scoped>
summary {
  padding: 0.7rem 0.2rem;
}
</style>
