<script setup lang="ts">
import { computed, nextTick, ref, watch } from 'vue'
import type { Command } from '../../../../shared/commands'
import type { ChallengeView } from '../../../../shared/procedures/challenge'
import type { RollView } from '../../../../shared/procedures/roll'
import { counted } from '../../../../shared/text/words'
import { describe } from '../../play/flows/writing'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { dispatchKey, useKeys } from '../../../ui/keys/layers'
import type { Stroke } from '../../../ui/keys/stroke'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import { nextIn } from '../../../ui/next-in'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import ChallengeGrid from './ChallengeGrid.vue'
import { CORRECTION_KEYS } from '../../play/faces/face-typing'
import PromptFrame from '../../play/prompt/PromptFrame.vue'
import { acceptCommands } from '../roll/bonus'
import RollKeys from '../roll/RollKeys.vue'
import RollTerms from '../roll/RollTerms.vue'
import RollVerdict from '../roll/RollVerdict.vue'
import SettleKeys from '../../play/prompt/SettleKeys.vue'
import ThrowPad from '../../play/faces/ThrowPad.vue'
import { withdraw } from '../roll/assistance'
import { rollReminder } from '../roll/wording'
import { awaitedMembers, changeMembers, contribute, moveThrow } from './flow'
import RowPart from './RowPart.vue'
import RowRating from './RowRating.vue'
import { CHALLENGE_REMINDER, challengeHeading } from './wording'

const props = defineProps<{ challenge: ChallengeView; row: string }>()
const host = useHost()
const table = useTable()
const { start } = useQuestions()

const leading = computed(() => props.row === props.challenge.leader)
/** The members cannot be changed while the leader's roll is open, as its dice depend on them. */
const leaderRolls = computed(() =>
  table.game.rolls.some(({ character }) => character === props.challenge.leader),
)
const awaited = computed(() => awaitedMembers(props.challenge))
const thrown = computed(() => table.game.rolls.filter(({ outcome }) => outcome))
const assistable = computed(() =>
  props.challenge.assisters.some((id) => table.options.assistable.some((target) => target !== id)),
)

/** Esc drops the highlighted roll. On an empty row, it drops the challenge and every open roll. */
const cancel = computed(() => {
  const command: Command = {
    type: 'cancel',
    ...(table.roll ? { character: props.row } : { all: true }),
  }
  if (table.roll) return { label: 'Cancel roll', command }
  const warning = 'Letters are shortcuts now. Cancel again only to drop the whole Group Challenge.'
  return { label: 'Cancel', command, warning }
})

function pick(character: string): Promise<boolean> {
  return host.change('highlight', { character })
}

useKeys(({ key }) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[key]
  const rows = awaited.value
  if (by && rows.length > 1) void pick(nextIn(rows, props.row, by) ?? props.row)
  return by !== undefined
})

const rowBefore = ref('')
watch(
  () => props.row,
  (_, before) => (rowBefore.value = before),
)

/** The highlight moves on at a row's last face. Keys that correct a face go back to that row. */
const justThrown = computed(() =>
  table.roll?.dice.some(({ face }) => face)
    ? undefined
    : thrown.value.find(({ character }) => character === rowBefore.value)?.character,
)

async function backToThrown(stroke: Stroke): Promise<void> {
  if (!justThrown.value || !(await pick(justThrown.value))) return
  await nextTick()
  dispatchKey(stroke)
}

useShortcut('overrule', backToThrown, () => justThrown.value !== undefined)
useKeys((stroke) => {
  const mends = CORRECTION_KEYS.includes(stroke.key) && justThrown.value !== undefined
  if (mends) void backToThrown(stroke)
  return mends
})

async function accept(): Promise<void> {
  if (thrown.value.length > 0) await host.play(...thrown.value.flatMap(acceptCommands))
  else useMessages().refuse('No row has all its faces yet.')
}
</script>

<template>
  <PromptFrame
    :heading="challengeHeading(challenge)"
    :tight="challenge.members.length > (leading ? 2 : 3)"
    :cost="leading && table.roll ? table.roll.cost : []"
    :reminder="
      leading && table.roll ? rollReminder(table.roll, table.game.rules) : CHALLENGE_REMINDER
    "
  >
    <ChallengeGrid :challenge="challenge" @pick="pick" />
    <template v-if="table.roll">
      <ThrowPad
        :key="row"
        small
        :thrown="table.roll"
        :character="row"
        :assist="table.roll.assist"
      />
      <RollVerdict v-if="leading" :roll="table.roll" @accept="accept" />
      <RollTerms v-if="table.roll.shift === null" :roll="table.roll" />
    </template>
    <template v-else>
      <RowPart v-if="!leading" :key="`part ${row}`" :row="row" />
      <RowRating :key="row" :challenge="challenge.id" :row="row" />
    </template>
    <template #keys>
      <SettleKeys
        :ready="thrown.length > 0"
        :label="leading ? 'Accept' : `Accept ${counted(thrown.length, 'roll')}`"
        :cancel="cancel"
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
          v-if="!leaderRolls"
          shortcut="members"
          @press="start(() => changeMembers(challenge))"
          >Members</KeyButton
        >
        <KeyButton
          v-show="table.roll || leading"
          shortcut="contribute"
          @press="start(() => contribute(row))"
          >How they contribute</KeyButton
        >
        <KeyButton shortcut="write" @press="start(describe)">What for</KeyButton>
      </SettleKeys>
    </template>
  </PromptFrame>
</template>
