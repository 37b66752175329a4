<!-- What is happening at the table, and whatever it asks of this player. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../../../client/stores/table'
import AwaitedLine from '../../../../features/phones/AwaitedLine.vue'
import AnswerBar from '../answers/AnswerBar.vue'
import AssistCard from '../answers/AssistCard.vue'
import DescribeCard from '../answers/DescribeCard.vue'
import FacesCard from '../answers/FacesCard.vue'
import { startHand, openHandKey } from '../hands/hand-drafts'
import LatestNews from './LatestNews.vue'
import MemberList from './MemberList.vue'
import { provideNameLinks } from '../../common/name-links'
import NarrationCard from '../answers/NarrationCard.vue'
import { summarizeActivity } from './summary'
import ActivityDice from './ActivityDice.vue'
import ActivityText from './ActivityText.vue'
import { play } from '../../connection/outbox'
import OwnOutcomes from './OwnOutcomes.vue'
import { mayAnswer, question } from '../question'
import ContributionCard from '../answers/ContributionCard.vue'
import { options } from '../../common/seat'
import VoteCard from '../answers/VoteCard.vue'

const { game } = useTable()
const summary = computed(summarizeActivity)
/** The key of a draft that belongs to the open action. */
const draftFor = (part: string): string => `${(game.challenge ?? game.rolls[0])?.id} ${part}`

provideNameLinks(() => {
  const { latest } = game
  const words = summary.value
    ? [
        summary.value.subject,
        summary.value.quote,
        ...(summary.value.said ?? []).map(({ text }) => text),
      ]
    : [latest?.headline, ...(latest?.texts ?? []).map(({ text }) => text), latest?.details]
  return words.join('\n')
})
</script>

<template>
  <section class="moment" :class="{ open: summary }" aria-label="At the table">
    <ActivityText v-if="summary" :summary="summary" class="about" />
    <LatestNews v-else />
    <div class="stack asks">
      <FacesCard
        v-for="each in options.throws"
        :key="`${each.activity} ${each.assisting}`"
        :thrown="each"
      />
      <ContributionCard
        v-for="id in options.rows"
        :key="draftFor(`row ${id}`)"
        :character="id"
        :draft="draftFor(`part ${id}`)"
      />
      <ActivityDice />
      <OwnOutcomes v-if="game.challenge && !game.tool" :challenge="game.challenge" />
      <NarrationCard v-for="each in options.narrations" :key="each.activity" :narration="each" />
      <MemberList v-if="game.challenge && !game.tool" :challenge="game.challenge" />
      <AwaitedLine v-if="!question" />
      <VoteCard
        v-if="options.vote && game.tool?.kind === 'proposal'"
        :key="game.tool.id"
        :proposal="game.tool"
      />
      <AnswerBar v-if="options.judge" label="The change" title="Do you take the change?">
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
      </AnswerBar>
      <AnswerBar v-else-if="mayAnswer && !openHandKey" label="The Invite">
        <button
          type="button"
          class="button"
          :class="{ primary: question }"
          @click="startHand('answer')"
        >
          Answer it
        </button>
      </AnswerBar>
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
    </div>
  </section>
</template>

<style scoped>
.moment {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 14px;
}

.about {
  margin-block: auto;
  padding-top: 8px;
}

/* The form shows the new wording itself, where a keyboard cannot push it out of sight. */
.moment:has(.reworded) .about :deep(.idea) {
  display: none;
}

/* With no box of its own here, an answer bar can stick over the text above too. */
.asks {
  display: contents;
}

@container phone (min-width: 520px) and (max-height: 480px) {
  .open {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: 20px;
  }

  .about {
    position: sticky;
    top: 0;
    margin: 0;
    padding: 0;
  }

  .open .asks {
    position: sticky;
    top: 0;
    display: flex;
  }
}
</style>
