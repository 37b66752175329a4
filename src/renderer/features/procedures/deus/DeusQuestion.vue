<!-- How many dice to spend, with the chance that each number gives. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { DEUS_CHOICES } from '../../../../shared/game'
import type { DeusTargetView, OutsideRoll } from '../../../../shared/procedures/deus'
import { poolUnits } from '../../../../shared/text/words'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useFetched } from '../../../client/stores/fetched'
import { useTable } from '../../../client/stores/table'
import ChoiceQuestion from '../../questions/ChoiceQuestion.vue'

const props = defineProps<{
  player: string
  about: string
  aim: DeusTargetView['aim'] & { outside?: OutsideRoll }
}>()
const emit = defineEmits<{ answer: [spent: { dice: number; subtract: boolean }] }>()
const table = useTable()

const subtract = ref(props.aim.outside?.under ?? false)
const odds = useFetched('deusOdds', () => {
  const { outside, ...ours } = props.aim
  if (!outside) return { ...ours, subtract: subtract.value }
  const { value, target, under = false } = outside
  return target === undefined
    ? null
    : { subtract: subtract.value, outside: { value, target, under } }
})

const choices = computed(() =>
  Array.from({ length: Math.min(table.game.session?.collective ?? 0, DEUS_CHOICES) }, (_, at) => ({
    value: at + 1,
    label: poolUnits(at + 1, table.game.rules.currency),
    chance: odds.value?.[at],
  })),
)
const heading = computed(() => ({
  over: 'Deus Ex Machina',
  title: `How many ${table.game.rules.currency} does ${table.playerName(props.player)} ${subtract.value ? 'subtract' : 'add'}?`,
  hint: `${props.about}${odds.value ? ' Beside each number is its chance of an intervention.' : ''}`,
}))
</script>

<template>
  <ChoiceQuestion
    :heading="heading"
    :choices="choices"
    @pick="emit('answer', { dice: $event, subtract })"
  >
    <KeyButton shortcut="subtract" @press="subtract = !subtract"
      >{{ subtract ? 'Add' : 'Subtract' }} instead</KeyButton
    >
  </ChoiceQuestion>
</template>
