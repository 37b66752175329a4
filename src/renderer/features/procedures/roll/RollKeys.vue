<!-- The keys that an action roll and a Group Challenge share. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Odds } from '../../../../shared/game'
import type { RollView } from '../../../../shared/procedures/roll'
import { mixedOrBetter } from '../../../ui/dice/chance'
import { signed } from '../../../../shared/text/words'
import { assist, tellHelp } from './assistance'
import { overrule } from './flow'
import { helpQuestion } from './wording'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useQuestions } from '../../../client/stores/questions'

const props = defineProps<{ roll?: RollView; assistable: boolean }>()
const { start } = useQuestions()

/** Assistance is late once a face is in, so its buttons are played down. */
const late = computed(() => props.roll?.dice.some(({ face }) => face !== null))

const WAYS = [
  { way: 'help', label: 'Assist' },
  { way: 'hinder', label: 'Hinder' },
] as const

function oddsChange(way: 'help' | 'hinder'): string {
  const { odds, ifAssisted } = props.roll ?? {}
  if (!odds || !ifAssisted) return ''
  const points = (each: Odds): number => Math.round(100 * mixedOrBetter(each))
  return `${signed(points(ifAssisted[way]) - points(odds))}%`
}
</script>

<template>
  <template v-if="assistable">
    <KeyButton
      v-for="{ way, label } in WAYS"
      :key="way"
      :shortcut="way"
      :class="{ 'quiet soft': late }"
      @press="start(() => assist(way === 'hinder'))"
      >{{ label }}
      <span
        v-if="oddsChange(way)"
        class="soft small"
        title="Its effect on the chance of Mixed or better"
        >{{ oddsChange(way) }}</span
      ></KeyButton
    >
  </template>
  <KeyButton
    v-if="roll && helpQuestion(roll)"
    shortcut="tellHelp"
    @press="start(() => tellHelp(roll as RollView))"
    >The assister’s part</KeyButton
  >
  <KeyButton
    v-if="roll?.outcome"
    shortcut="overrule"
    @press="start(() => overrule(roll as RollView))"
    >Overrule</KeyButton
  >
</template>
