<script setup lang="ts">
import { computed, nextTick, watch } from 'vue'
import type { Command } from '../../shared/commands'
import type { ChallengeView, RollView } from '../../shared/view'
import { counted } from '../../shared/words'
import { keyed } from '../ask/choice'
import ChoiceList from '../ask/ChoiceList.vue'
import { ratingChoices } from '../flows/attributes'
import { changeMembers, moveThrow, openRow } from '../flows/rolls'
import { describe } from '../flows/writing'
import KeyButton from '../keys/KeyButton.vue'
import { offerKey, useKeys } from '../keys/layers'
import { isPressed } from '../keys/shortcuts'
import type { Stroke } from '../keys/stroke'
import { useAsking } from '../stores/asking'
import { useHost } from '../stores/host'
import { useMessages } from '../stores/messages'
import { useTable } from '../stores/table'
import ChallengeGrid from './ChallengeGrid.vue'
import { MENDING_KEYS } from './face-typing'
import PromptFrame from './PromptFrame.vue'
import { REMINDERS, rollReminder } from './reminders'
import RollKeys from './RollKeys.vue'
import RollTerms from './RollTerms.vue'
import RollVerdict from './RollVerdict.vue'
import SettleKeys from './SettleKeys.vue'
import ThrowPad from './ThrowPad.vue'
import { challengeHeading } from './wording'

const props = defineProps<{ challenge: ChallengeView; row: string }>()
const host = useHost()
const table = useTable()
const { start } = useAsking()

const leading = computed(() => props.row === props.challenge.leader)
const awaited = computed(() =>
  props.challenge.members.filter(
    (id) => !props.challenge.contributions.some((each) => each.character === id),
  ),
)
const thrown = computed(() => table.game.rolls.filter(({ outcome }) => outcome))
const assistable = computed(() =>
  props.challenge.assisters.some((id) =>
    props.challenge.assistable.some((target) => target !== id),
  ),
)

/** Esc drops the highlighted roll. On an empty row, it drops the challenge and every open roll. */
const cancelling = computed(() => {
  const cancel = (character?: string): Command => ({ type: 'cancel', character })
  if (table.roll) return { label: 'Cancel roll', commands: [cancel(props.row)] }
  return {
    label: 'Cancel',
    commands: [...table.game.rolls.map((roll) => cancel(roll.character)), cancel()],
  }
})

function pick(character: string): Promise<boolean> {
  return host.change('highlight', { character })
}

useKeys(({ key }) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[key]
  const rows = awaited.value
  if (by && rows.length > 1)
    void pick(rows.at((rows.indexOf(props.row) + by) % rows.length) ?? props.row)
  return by !== undefined
})

let rowBefore = ''
watch(
  () => props.row,
  (_, before) => (rowBefore = before),
)

/** The highlight moves on at a row's last face, just as the GM sees the slip. */
async function backToThrown(character: string, stroke: Stroke): Promise<void> {
  if (!(await pick(character))) return
  await nextTick()
  offerKey(stroke)
}

useKeys((stroke) => {
  const last = thrown.value.find(({ character }) => character === rowBefore)
  const mends = MENDING_KEYS.includes(stroke.key) || isPressed('overrule', stroke)
  if (!last || !mends || table.roll?.dice.some(({ face }) => face)) return false
  void backToThrown(last.character, stroke)
  return true
})

async function accept(): Promise<void> {
  if (thrown.value.length > 0)
    await host.play(
      ...thrown.value.map(({ character }): Command => ({ type: 'accept', character })),
    )
  else useMessages().refuse('No row has all its faces yet.')
}
</script>

<template>
  <PromptFrame
    :heading="challengeHeading(challenge)"
    :tight="challenge.members.length > (leading ? 2 : 3)"
    :cost="leading && table.roll ? table.roll.cost : []"
    :reminder="
      leading && table.roll ? rollReminder(table.roll, table.game.rules) : REMINDERS.challenge
    "
  >
    <ChallengeGrid :challenge="challenge" :pick="pick" />
    <template v-if="table.roll">
      <ThrowPad
        :key="row"
        small
        :thrown="table.roll"
        :character="row"
        :assist="table.roll.assist"
      />
      <RollVerdict v-if="leading" :roll="table.roll" />
      <RollTerms v-if="table.roll.shift === null" :roll="table.roll" />
    </template>
    <ChoiceList
      v-else
      :choices="keyed(ratingChoices(row))"
      @pick="start(() => openRow(row, $event))"
    />
    <template #keys>
      <SettleKeys
        :ready="thrown.length > 0"
        :label="leading ? 'Accept' : `Accept ${counted(thrown.length, 'row')}`"
        :cancel="cancelling"
        @accept="accept"
      >
        <RollKeys :roll="table.roll" :assistable="assistable" />
        <KeyButton
          v-if="!leading && awaited.length > 1 && table.roll?.dice.some(({ face }) => face)"
          shortcut="move"
          @press="start(() => moveThrow(table.roll as RollView))"
          >Move</KeyButton
        >
        <KeyButton
          v-if="!table.roll"
          shortcut="members"
          @press="start(() => changeMembers(challenge))"
          >Members</KeyButton
        >
        <KeyButton shortcut="write" @press="start(describe)">What for</KeyButton>
      </SettleKeys>
    </template>
  </PromptFrame>
</template>
