<!-- A d8 roll's outcome on review, with the choices that are the GM's. -->
<script setup lang="ts">
import { CONSEQUENCES, type Consequence } from '../../../../shared/game'
import type { RollView } from '../../../../shared/procedures/roll'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import { nextIn } from '../../../ui/next-in'
import ClosingText from '../../play/prompt/ClosingText.vue'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { asksBonus, bonusDraft } from './bonus'
import { CONSEQUENCE_NAMES, isLost, rollMeaning } from './wording'

const props = defineProps<{ roll: RollView }>()

const emit = defineEmits<{ accept: [] }>()
const drafts = useDrafts()

function choose(consequence?: Consequence): Promise<boolean> {
  return useHost().play({ type: 'overrule', character: props.roll.character, consequence })
}

useShortcut(
  'kind',
  () => choose(nextIn(CONSEQUENCES, props.roll.consequence)),
  () => props.roll.consequence !== null,
)
</script>

<template>
  <div v-if="roll.outcome && roll.read" class="verdict">
    <OutcomeName :outcome="roll.outcome" />
    <p class="soft">{{ rollMeaning(roll, useTable().game.rules) }}</p>
    <div
      v-if="roll.consequence && !(isLost(roll) && roll.consequence === 'none')"
      class="row centred"
      role="group"
      aria-label="Consequence"
    >
      <kbd aria-hidden="true">K</kbd> <span class="soft">Consequence</span>
      <button
        v-for="each in CONSEQUENCES"
        :key="each"
        type="button"
        class="button small"
        :aria-pressed="each === roll.consequence"
        @click="choose(each)"
      >
        {{ CONSEQUENCE_NAMES[each] }}
      </button>
    </div>
  </div>
  <ClosingText
    v-if="asksBonus(roll) || isLost(roll)"
    :model-value="drafts.get(bonusDraft(roll)) ?? ''"
    :label="isLost(roll) ? 'How is the chance lost?' : 'What is the bonus?'"
    shortcut="bonus"
    @update:model-value="drafts.set(bonusDraft(roll), $event || null)"
    @accept="emit('accept')"
  />
</template>

<style scoped>
.verdict {
  --outcome: calc(1.2rem + var(--gap) * 1.6);
  display: grid;
  gap: calc(var(--gap) / 2.5);
  text-align: center;
}
</style>
