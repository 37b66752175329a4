<!-- Picking the loose dice that count in the waiting roll, and saying which are Pressure dice. -->
<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '../../../../shared/commands'
import type { DiceCount, Sides } from '../../../../shared/game'
import type { LooseThrow } from '../../../../shared/view'
import { rollDice } from '../../../../shared/text/words'
import { digitAt } from '../../../ui/fields/choice'
import QuestionFrame from '../../questions/QuestionFrame.vue'
import DieFace from '../../../ui/dice/DieFace.vue'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useKeys } from '../../../ui/keys/layers'
import { isDigit } from '../../../ui/keys/stroke'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { likelyPicks, pickableDice, sizesFor } from './picks'

const props = defineProps<{
  thrown: LooseThrow
  /** That throw, and the nearby throws of the same owner. */
  throws: LooseThrow[]
  room: DiceCount
  why: string
  /** Whether the likely dice start out picked. */
  suggests: boolean
}>()
const emit = defineEmits<{ sent: [] }>()
const table = useTable()
const messages = useMessages()

const roll = computed(() => (table.game.tool ? undefined : table.roll))
const dice = pickableDice(props.throws)
const picks = reactive(
  props.suggests
    ? likelyPicks(props.throws, props.thrown.id, props.room)
    : new Map<number, Sides>(),
)
const title = computed(() => {
  const owner = props.thrown.player && table.playerName(props.thrown.player)
  const roller = roll.value && table.characterName(roll.value.character)
  if (!owner) return 'Which dice count?'
  return roller
    ? `Which of ${owner}’s dice count for ${roller}?`
    : `Which of ${owner}’s dice count?`
})

/** How many more dice are picked than the roll has room for. */
const excess = computed(() => {
  const count = (sides: Sides): number =>
    [...picks.values()].filter((each) => each === sides).length
  return { d8: Math.max(0, count(8) - props.room.d8), d6: Math.max(0, count(6) - props.room.d6) }
})
const grows = computed(() => roll.value && excess.value.d8 + excess.value.d6 > 0)
const hint = computed(() => {
  const has = `The roll has room for ${roll.value ? rollDice(props.room) : `${props.room.d6} d6`}.`
  const twice = dice.some((die) => sizesFor(die, !!roll.value).length > 1)
  return `${props.why || has} ${twice ? 'Pick a die twice to mark it as Pressure. ' : ''}The rest stay loose.`
})

function cyclePick(at: number): void {
  const die = dice[at]
  if (!die) return
  const sizes = sizesFor(die, !!roll.value)
  if (sizes.length === 0) return messages.refuse('That is a d8, and only d6s count here.')
  messages.clear()
  const next = sizes[sizes.findIndex((each) => each === picks.get(at)) + 1]
  if (next) picks.set(at, next)
  else picks.delete(at)
}

useKeys((stroke) => {
  if (isDigit(stroke)) cyclePick(dice.findIndex((_, at) => digitAt(at) === stroke.key))
  return isDigit(stroke)
})

function growRollCommands(): Command[] | undefined {
  if (!roll.value || !grows.value) return undefined
  const { character, own } = roll.value
  const d8 = own.d8 + excess.value.d8
  const d6 = own.d6 + excess.value.d6
  return [{ type: 'changeRoll', character, dice: d8, pressure: d6 }]
}

async function send(): Promise<void> {
  const picked = dice.flatMap(({ id, at }, place) => {
    const sides = picks.get(place)
    return sides ? [{ id, at, sides }] : []
  })
  if (!picked[0]) return messages.refuse('Pick at least one die.')
  const request = {
    id: picked[0].id,
    prompt: table.game.promptId,
    dice: picked,
    first: growRollCommands(),
  }
  if (await useHost().change('pullThrow', request)) emit('sent')
}

function caption(at: number): string {
  const sides = picks.get(at)
  if (!sides) return 'left loose'
  return sides === 8 ? 'd8' : roll.value ? 'Pressure' : 'd6'
}
</script>

<template>
  <QuestionFrame :heading="{ over: 'Loose throw', title, hint }">
    <div class="row centred">
      <button
        v-for="(die, at) in dice"
        :key="at"
        type="button"
        data-repeats
        class="button pick"
        :class="{ apart: at > 0 && dice[at - 1]?.id !== die.id }"
        :aria-pressed="picks.has(at)"
        @click="cyclePick(at)"
      >
        <DieFace
          :sides="picks.get(at) ?? die.sides"
          :face="die.face"
          :pressure="!!roll && (picks.get(at) ?? die.sides) === 6"
          :read="picks.has(at)"
        />
        <span class="soft small">{{ caption(at) }}</span>
        <kbd v-if="digitAt(at)">{{ digitAt(at) }}</kbd>
      </button>
    </div>
    <p v-if="grows" class="centred" role="status">That adds {{ rollDice(excess) }} to the roll.</p>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="send">Use these</KeyButton>
    </template>
  </QuestionFrame>
</template>

<style scoped>
.pick {
  --die: 3rem;
  flex-direction: column;
  width: 4.5rem;
  padding: 0.7rem 0 0.5rem;
}

.apart {
  margin-left: 1rem;
}
</style>
