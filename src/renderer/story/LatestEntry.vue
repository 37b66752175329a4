<!-- The entry just made, large enough to glance at. The log has it in full. -->
<script setup lang="ts">
import type { Entry } from '../../shared/log'
import CostList from '../dice/CostList.vue'
import DiceRow from '../dice/DiceRow.vue'
import OutcomeName from '../dice/OutcomeName.vue'
import LinkedText from '../world/LinkedText.vue'
import WrittenLine from './WrittenLine.vue'

defineProps<{ entry: Entry }>()
</script>

<template>
  <div
    class="stack centred latest"
    :style="{ '--die': `${Math.min(4, Math.max(2, 36 / entry.dice.length))}em` }"
  >
    <DiceRow v-if="entry.dice.length > 0" :dice="entry.dice" />
    <OutcomeName v-if="entry.outcome" :outcome="entry.outcome" />
    <WrittenLine
      v-for="line in entry.texts.filter(
        ({ text, main, closing }) => text && (main || closing || entry.kind === 'invite'),
      )"
      :key="line.field"
      :line="line"
      class="few-lines"
    />
    <p v-if="entry.kind === 'reveal'" class="written few-lines revealed">
      <LinkedText :text="entry.details.join('\n')" />
    </p>
    <p v-else-if="entry.details.length > 0" class="soft few-lines">{{ entry.details.join(' ') }}</p>
    <CostList :cost="entry.changes" class="centred" />
  </div>
</template>

<style scoped>
.latest {
  --outcome: 2.6em;
  --lines: 3;
  gap: 0.8em;
  padding-top: 0.4em;
}

.revealed {
  --lines: 9;
  font-size: 1.6em;
}
</style>
