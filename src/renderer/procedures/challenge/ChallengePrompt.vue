<script setup lang="ts">
import { computed, nextTick, watch } from 'vue'
import type { Command } from '../../../shared/commands'
import type { ChallengeView } from '../../../shared/procedures/challenge'
import type { RollView } from '../../../shared/procedures/roll'
import { counted } from '../../../shared/words'
import { keyed } from '../../ask/choice'
import ChoiceList from '../../ask/ChoiceList.vue'
import { ratingChoices } from '../roll/attributes'
import { describe } from '../../flows/writing'
import KeyButton from '../../keys/KeyButton.vue'
import { offerKey, useKeys } from '../../keys/layers'
import { isPressed } from '../../keys/shortcuts'
import type { Stroke } from '../../keys/stroke'
import { useAsking } from '../../stores/asking'
import { useHost } from '../../stores/host'
import { useMessages } from '../../stores/messages'
import { useTable } from '../../stores/table'
import ChallengeGrid from './ChallengeGrid.vue'
import { MENDING_KEYS } from '../../prompt/face-typing'
import PromptFrame from '../../prompt/PromptFrame.vue'
import RollKeys from '../roll/RollKeys.vue'
import RollTerms from '../roll/RollTerms.vue'
import RollVerdict from '../roll/RollVerdict.vue'
import SettleKeys from '../../prompt/SettleKeys.vue'
import ThrowPad from '../../prompt/ThrowPad.vue'
import { withdraw } from '../roll/assistance'
import { rollReminder } from '../roll/wording'
import { awaited as awaitedIn, changeMembers, moveThrow, openRow } from './flow'
import { CHALLENGE, challengeHeading } from './wording'

const props = defineProps<{ challenge: ChallengeView; row: string }>()
const host = useHost()
const table = useTable()
const { start } = useAsking()

const leading = computed(() => props.row === props.challenge.leader)
const awaited = computed(() => awaitedIn(props.challenge))
const thrown = computed(() => table.game.rolls.filter(({ outcome }) => outcome))
const assistable = computed(() =>
  props.challenge.assisters.some((id) => table.options.assistable.some((target) => target !== id)),
)

/** Esc drops the highlighted roll. On an empty row, it drops the challenge and every open roll. */
const cancelling = computed(() => {
  const command: Command = {
    type: 'cancel',
    ...(table.roll ? { character: props.row } : { all: true }),
  }
  return { label: table.roll ? 'Cancel roll' : 'Cancel', command }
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
    :reminder="leading && table.roll ? rollReminder(table.roll, table.game.rules) : CHALLENGE"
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
          v-if="challenge.assists.length > 0"
          shortcut="withdraw"
          @press="start(() => withdraw(challenge.assists))"
          >Withdraw</KeyButton
        >
        <KeyButton
          v-if="!leading && awaited.length > 1 && table.roll?.dice.some(({ face }) => face)"
          shortcut="move"
          @press="start(() => moveThrow(challenge, table.roll as RollView))"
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
