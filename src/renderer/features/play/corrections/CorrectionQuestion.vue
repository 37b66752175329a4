<!-- Amends or strikes an entry, with a live preview of what that would change. -->
<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import type { Command } from '../../../../shared/commands'
import type { AmendableRow } from '../../../../shared/requests/corrections'
import type { FaceLists } from '../../../../shared/dice'
import { CONSEQUENCES, DEUS_OUTCOMES, LADDER, LIMITS, OUTCOME_NAMES } from '../../../../shared/game'
import type { Consequence, DeusOutcome, Rung } from '../../../../shared/game'
import type { Entry } from '../../../../shared/log'
import QuestionFrame from '../../questions/QuestionFrame.vue'
import CostList from '../../../ui/dice/CostList.vue'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useKeys } from '../../../ui/keys/layers'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import { nextIn } from '../../../ui/next-in'
import { CONSEQUENCE_NAMES } from '../../procedures/roll/wording'
import { useQuestions } from '../../../client/stores/questions'
import { useDraft } from '../../../client/stores/drafts'
import { useFetchedResult } from '../../../client/stores/fetched'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { reassignOutside } from '../flows/reassign'
import AmendedDice from './AmendedDice.vue'

const props = defineProps<{ entry: Entry | null; rows: AmendableRow[] }>()
const emit = defineEmits<{ sent: [] }>()
const table = useTable()
const messages = useMessages()
const why = useTemplateRef<HTMLElement>('why')

interface RowEdit {
  faces: FaceLists
  outcome?: Rung | DeusOutcome
  consequence?: Consequence
}

const isDeus = props.entry?.kind === 'deus'
const outside = props.entry?.outsideRoll
const isStriking = ref(props.rows.length === 0)
const { form, clear } = useDraft(`amend:${props.entry?.id}`, { reason: '' })
watch(
  () => form.reason,
  (reason) => useQuestions().registerDraft(reason.trim() !== '', clear),
  { immediate: true },
)
const books = ref(true)
/** It starts on the last row, which is the entry's own roll or the leader's. */
const rowIndex = ref(props.rows.length - 1)
const edits = reactive(
  props.rows.map(({ dice }): RowEdit => {
    const of = (sides: number): (number | null)[] =>
      dice.filter((die) => die.sides === sides).map(({ face }) => face)
    return { faces: { d8: of(8), d6: of(6) } }
  }),
)
const untouched = edits.map((each) => JSON.stringify(each))
const isChanged = (at: number): boolean => JSON.stringify(edits[at]) !== untouched[at]
const row = computed(() => props.rows[rowIndex.value])
const edit = computed(() => edits[rowIndex.value])
const hasBlankFace = computed(() =>
  edits.some(({ faces }) => [...faces.d8, ...faces.d6].includes(null)),
)

/**
 * One command for each changed row. The row on screen comes first, as the preview describes the
 * first.
 */
function commands(text: string): Command[] {
  const entry = props.entry?.id
  const common = { text, books: books.value }
  if (isStriking.value) return [{ type: 'strike', entry: entry ?? '', ...common }]
  if (hasBlankFace.value) return []
  const others = [...edits.keys()].filter((at) => at !== rowIndex.value)
  return [rowIndex.value, ...others].filter(isChanged).map((at): Command => {
    const { faces, outcome, consequence } = edits[at] as RowEdit
    const [d8, d6] = [faces.d8, faces.d6].map((list) => list.filter((face) => face !== null))
    const character = props.rows[at]?.character ?? undefined
    return { type: 'amend', entry, character, d8, d6, outcome, consequence, ...common }
  })
}

const fetched = useFetchedResult('previewCorrection', () =>
  commands('').length > 0 ? { commands: commands('') } : null,
)
const preview = computed(() => (fetched.value?.ok ? fetched.value.value : null))
const result = computed(() => (isChanged(rowIndex.value) && preview.value?.result) || row.value)
watch([edits, isStriking], messages.clear)

const heading = computed(() => ({
  over: isStriking.value ? 'Strike' : 'Amend',
  title: props.entry?.headline ?? 'This Group Challenge',
  quote: props.entry?.texts.find(({ text }) => text)?.text,
  hint: isStriking.value
    ? 'It leaves the story and the World, and stays in the log, struck through.'
    : '',
  again: outside && (() => reassignOutside(outside.by, props.entry?.id)),
}))

function overrule(): void {
  if (!edit.value) return
  const outcomes: readonly (Rung | DeusOutcome)[] = isDeus ? DEUS_OUTCOMES : LADDER
  const next = nextIn(outcomes, edit.value.outcome ?? result.value?.outcome)
  Object.assign(edit.value, { outcome: next, consequence: undefined })
}

function cycleConsequence(): void {
  const now = edit.value?.consequence ?? result.value?.consequence
  if (edit.value) edit.value.consequence = nextIn(CONSEQUENCES, now)
}

useKeys(({ key }) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[key]
  if (!by || isStriking.value) return false
  rowIndex.value = (rowIndex.value + by + edits.length) % edits.length
  return true
})
useShortcut('write', () => why.value?.focus())

async function send(): Promise<void> {
  const all = commands(form.reason.trim())
  if (all.length === 0)
    return messages.refuse(
      hasBlankFace.value ? 'Type the new die’s face.' : 'Type the face that it should have.',
    )
  // The preview of the last face typed may still be on its way.
  const effect = await useHost().lookUp('previewCorrection', { commands: commands('') })
  if (!effect || !(await useHost().play(...all))) return
  const changes = effect.changes.length > 0 ? [`${effect.changes.join(', ')}.`] : []
  messages.notify(
    [isStriking.value ? 'Struck.' : 'Amended.', ...changes, ...effect.remarks].join(' '),
  )
  clear()
  emit('sent')
}
</script>

<template>
  <QuestionFrame :heading="heading">
    <template v-if="!isStriking && row && edit && result">
      <div v-if="rows.length > 1" class="row centred" role="group" aria-label="Row">
        <kbd aria-hidden="true">↑↓</kbd>
        <button
          v-for="(each, at) in rows"
          :key="at"
          type="button"
          class="button small name"
          :aria-pressed="at === rowIndex"
          @click="rowIndex = at"
        >
          <span class="one-line">{{ table.characterName(each.character) }}</span>
        </button>
      </div>
      <AmendedDice :key="rowIndex" v-model="edit.faces" :row="row" :read="result.dice" />
      <div class="row centred result">
        <span v-if="result.outcome !== row.outcome" class="soft"
          >{{ OUTCOME_NAMES[row.outcome] }} becomes</span
        >
        <OutcomeName :outcome="result.outcome" />
        <KeyButton
          v-if="row.character || isDeus"
          shortcut="overrule"
          class="quiet small"
          @press="overrule"
          >Overrule</KeyButton
        >
        <KeyButton
          v-if="result.consequence"
          shortcut="kind"
          class="quiet small"
          @press="cycleConsequence"
          ><span class="soft">Consequence:</span>
          {{ CONSEQUENCE_NAMES[result.consequence] }}</KeyButton
        >
      </div>
    </template>
    <div class="centred effect" role="status" aria-label="What it changes">
      <p v-if="fetched && !fetched.ok" class="soft">
        {{ fetched.message === messages.problem ? '' : fetched.message }}
      </p>
      <template v-else-if="preview">
        <CostList :cost="preview.changes" lead="Changes now" class="centred" />
        <p class="soft">
          {{ preview.changes.length === 0 ? 'No pool, mark, Tension or held die changes.' : '' }}
          {{ preview.remarks.join(' ') }}
        </p>
      </template>
      <p v-else class="soft">Type over a face to see what it would change.</p>
    </div>
    <div class="row centred">
      <label class="row grow why"
        ><kbd aria-hidden="true">W</kbd>
        <input
          ref="why"
          v-model="form.reason"
          class="field grow"
          aria-label="Why"
          placeholder="Why (optional)"
          :maxlength="LIMITS.text"
          autocomplete="off"
          @keydown.enter.prevent="send"
      /></label>
      <KeyButton shortcut="books" class="small" :aria-pressed="!books" @press="books = !books"
        >Leave the counts alone</KeyButton
      >
    </div>
    <template #keys>
      <KeyButton shortcut="accept" settles class="primary" @press="send">{{
        isStriking ? 'Strike it' : 'Amend it'
      }}</KeyButton>
      <KeyButton
        v-if="entry && rows.length > 0"
        shortcut="strike"
        @press="isStriking = !isStriking"
        >{{ isStriking ? 'Amend instead' : 'Strike instead' }}</KeyButton
      >
    </template>
  </QuestionFrame>
</template>

<style scoped>
.name {
  max-width: 9rem;
}

.result {
  --outcome: 1.9rem;
  gap: 0.6rem;
}

.effect {
  display: grid;
  gap: 0.2rem;
  align-content: center;
  min-height: 2rem;
}

.why {
  max-width: 26rem;
}
</style>
