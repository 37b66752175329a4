<!-- Between procedures: the last result, "Previously…", or how to begin. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { SessionView } from '../../../../shared/view'
import { listOf } from '../../../../shared/text/words'
import { useDialogs } from '../../../client/stores/dialogs'
import { useTable } from '../../../client/stores/table'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import LatestEntry from '../../log/LatestEntry.vue'
import { openPicture } from '../../maps/actions'
import RecapSheet from '../../log/recap/RecapSheet.vue'
import { dayAndTime } from '../../common/time'
import { describeUnreached } from '../../phones/private/recipients'
import { isRoll } from '../../procedures/roll/hiding'
import NextScene from '../../tonight/scene/NextScene.vue'
import SceneArt from '../../tonight/scene/SceneArt.vue'
import FirstSteps from './FirstSteps.vue'
import LatestKeys from './LatestKeys.vue'
import PromptFrame from '../prompt/PromptFrame.vue'

const props = defineProps<{ session: SessionView }>()
const table = useTable()

const latest = computed(() =>
  props.session.opening || props.session.leftOpenSince ? null : table.game.latest,
)
/** The entry that the W and * keys act on: the last one written, secret or not. */
const lastWritten = computed(() => table.game.secret ?? latest.value)

const heading = computed(() => {
  const { opening, number, leftOpenSince } = props.session
  const over = `Session ${number}`
  if (leftOpenSince)
    return {
      over,
      title: 'This session was left open',
      hint: `Play stopped on ${dayAndTime(leftOpenSince)}.`,
    }
  const { secret, sharers = [] } = table.game
  const others = listOf(sharers.map(table.characterName))
  const hint = others && (sharers.length > 1 ? `So do ${others}.` : `So does ${others}.`)
  if (secret?.to)
    return { over: 'Not for the table', title: secret.headline, hint: describeUnreached(secret.to) }
  if (secret?.kind === 'note') return { over, title: 'On your pad' }
  if (secret && isRoll(secret)) return { over: 'Just now', title: secret.headline, hidden: true }
  if (secret) return { over: 'Your secret', title: secret.headline, hint }
  if (opening && number > 1) return { over, title: 'Previously…' }
  if (opening) return { over, title: table.plays.pools ? 'The dice are dealt' : 'The table is set' }
  if (table.game.latest?.kind === 'scene' && table.game.stage.scene)
    return { over: 'The scene', title: table.game.stage.scene }
  return { over: 'Just now', title: table.game.latest?.headline ?? '', hint }
})
const tips = computed(() => {
  const quiet = table.seats.filter((seat) => seat.quiet).map(({ label }) => label)
  const lacksBonus = lastWritten.value?.texts.some(({ field, text }) => field === 'bonus' && !text)
  const { start, deusTargets } = table.options
  const mayDeus =
    table.plays.pools &&
    !start.deus &&
    deusTargets.some(({ aim }) => aim.entry === lastWritten.value?.id)
  return [
    lacksBonus && 'A Critical brings a bonus: W writes it down.',
    mayDeus && 'A Deus Ex Machina (D) can still bend the last roll.',
    quiet.length > 0 && `Not in the spotlight lately: ${listOf(quiet)}.`,
  ]
    .filter(Boolean)
    .join(' ')
})
const statusLines = computed(() => {
  const { stage, threads, tonight } = table.game
  const scene = latest.value?.kind === 'scene' || tonight.page ? '' : stage.scene
  const lines = [
    ['Scene', scene],
    ['Set aside', listOf(threads.map(({ title }) => title))],
  ]
  return latest.value ? lines.filter(([, text]) => text) : []
})
</script>

<template>
  <PromptFrame :heading="heading" :reminder="tips ? { rule: tips } : undefined">
    <LatestEntry
      v-if="lastWritten"
      v-show="lastWritten.kind !== 'scene'"
      :on-picture="openPicture"
      :entry="lastWritten"
      :body="lastWritten.gmOnly ? [] : table.game.stage.news"
    />
    <p v-else-if="session.leftOpenSince" class="centred">
      End it to start afresh, or just play on.
    </p>
    <RecapSheet v-else-if="session.number > 1" class="recap" />
    <FirstSteps v-else />
    <SceneArt v-if="table.game.tonight.page && (!latest || latest.kind === 'scene')" />
    <p v-if="statusLines.length > 0" class="soft centred few-lines standing">
      <span v-for="[label, text] in statusLines" :key="label"
        >{{ label }} <span class="written">{{ text }}</span></span
      >
    </p>
    <template #keys>
      <KeyButton
        v-if="session.leftOpenSince"
        shortcut="accept"
        settles
        class="primary"
        @press="useDialogs().show({ name: 'endSession' })"
        >End that session</KeyButton
      >
      <LatestKeys v-if="lastWritten" :entry="lastWritten" />
      <NextScene v-if="!table.game.tonight.page" />
    </template>
  </PromptFrame>
</template>

<style scoped>
.standing > span {
  margin-inline: 0.6rem;
}

.standing .written {
  color: var(--brass);
  font-style: italic;
}

.recap {
  max-height: max(14rem, 100vh - 20rem);
}
</style>
