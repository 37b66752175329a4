<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Command } from '../../../../shared/commands'
import type { OutsideRoll } from '../../../../shared/procedures/deus'
import { ok } from '../../../../shared/result'
import type { LooseThrow } from '../../../../shared/view'
import { pageMarkupRefusal } from '../../../../shared/text/page-markup'
import { useQuestions } from '../../../client/stores/questions'
import { useDraft } from '../../../client/stores/drafts'
import { useFetchedResult } from '../../../client/stores/fetched'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { useWorld } from '../../../client/stores/world'
import DiceRow from '../../../ui/dice/DiceRow.vue'
import DieFace from '../../../ui/dice/DieFace.vue'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import ChoiceList from '../../../ui/fields/ChoiceList.vue'
import { vFocus } from '../../../ui/keys/focus'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import QuestionFrame from '../../questions/QuestionFrame.vue'
import { castAndPages } from '../../play/flows/cast'
import { isForeign } from '../../readers/throws/picks'
import { hasTarget, readOutsideLine } from './outside-line'
import { rollerFor } from './outside-roller'
import { outsideLine, thrownLine } from '../deus/wording'
import { readHiddenWord } from './hidden-word'
import type { Ambiguity } from './faces'
import { readQuickLine, type QuickRoll } from './d8-line'
import { rollTitle } from '../roll/wording'

const props = defineProps<{ thrown?: LooseThrow }>()
const emit = defineEmits<{ sent: [picks: boolean]; outside: [roll: OutsideRoll] }>()
const host = useHost()
const table = useTable()
const messages = useMessages()

/** The throw, if its dice can only belong to another game. */
const foreign = props.thrown && isForeign(props.thrown, table.plays.rolls) ? props.thrown : null
const foreignFaces = (foreign?.dice ?? []).flatMap(({ face }) => face ?? [])
const sum = foreignFaces.reduce((total, face) => total + face, 0)
/** There is no total if a die is cocked. */
const thrownTotal = foreign?.dice.length === foreignFaces.length ? sum : undefined
const { form, clear } = useDraft(props.thrown ? `throw:${props.thrown.id}` : 'quick', { line: '' })
const cursor = ref(-1)
watch(
  () => form.line,
  (line) => {
    messages.clear()
    cursor.value = -1
    useQuestions().registerDraft(!props.thrown && line.trim() !== '', clear)
  },
  { immediate: true },
)
const typed = computed(() => {
  const { characters, pages } = castAndPages()
  const named = [
    ...characters,
    ...characters.flatMap(({ attributes }) => attributes),
    ...pages.filter(({ sheetless, character }) => sheetless || character),
  ]
  return readHiddenWord(
    form.line,
    named.map(({ name }) => name),
  )
})
/** The line describes another game's roll. */
const isOutside = computed(
  () =>
    foreign !== null ||
    (!props.thrown && table.plays.pools && (!table.plays.rolls || hasTarget(typed.value.line))),
)
const markupRefusal = computed(() => pageMarkupRefusal([form.line]))
/** The line as another game's roll. */
const outside = computed(() => {
  if (!isOutside.value || (!typed.value.line.trim() && thrownTotal === undefined)) return null
  const read = markupRefusal.value ?? readOutsideLine(typed.value.line, castAndPages(), thrownTotal)
  if (!read.ok || !foreign?.player || read.value.character || read.value.who) return read
  return ok({ ...read.value, ...rollerFor(table.game, foreign.player) })
})
/** The line as a roll of d8s. */
const reading = computed(() =>
  typed.value.line.trim() && !isOutside.value
    ? (markupRefusal.value ??
      readQuickLine(typed.value.line, castAndPages(), props.thrown?.dice, typed.value.hidden))
    : null,
)
const isHidden = computed(() => {
  if (reading.value?.ok) return reading.value.value.roll.hidden === true
  const { character = null, who = '' } = outside.value?.ok ? outside.value.value : {}
  const roller = who ? useWorld().findByName(who) : table.character(character)
  return typed.value.hidden || roller?.secret === true
})
const commandsOf = ({ added, roll, faces }: QuickRoll): Command[] =>
  [added, roll, faces].filter((command) => command !== null)
const preview = useFetchedResult('previewRoll', () =>
  reading.value?.ok ? { commands: commandsOf(reading.value.value) } : null,
)
const refusal = computed(() =>
  [outside.value, reading.value, preview.value].find((each) => each?.ok === false),
)

/** The things that an ambiguous line could mean. */
const meanings = computed(() => {
  const ambiguity: Ambiguity | null = reading.value?.ok === false ? reading.value : null
  return (ambiguity?.readings ?? []).map(({ line, ...shown }) => ({
    value: typed.value.hidden ? `hidden ${line}` : line,
    ...shown,
  }))
})

/** ↑ and ↓ pick one of the meanings. If there are none, ↓ presses the prompt's second button. */
function onArrow(by: number): void {
  const { length } = meanings.value
  if (length > 0) cursor.value = (Math.max(cursor.value, by < 0 ? 0 : -1) + by + length) % length
  else if (isOutside.value && by > 0) void log()
  else if (props.thrown && by > 0) void send(true)
}

const example = computed(() => {
  const character = table.game.characters.find(({ retired }) => !retired)
  const name = (character ?? table.seats[0])?.label.split(' ')[0] ?? ''
  const words = isOutside.value
    ? [name, thrownTotal === undefined ? '12' : '+4', 'vs 15']
    : [name, character?.attributes[0]?.name, !props.thrown && '83 p4']
  return words.filter(Boolean).join(' ').toLowerCase()
})
const hint = computed(() => {
  if (thrownTotal !== undefined)
    return 'A name, and if you like a modifier, a target, and what it was for.'
  if (isOutside.value) return 'Whose roll, what it showed, its target, and what it was for.'
  return props.thrown
    ? 'A name, an attribute if you like, and what it was for.'
    : 'A name, an attribute if you like, the faces (p before Pressure), and what it was for.'
})
const heading = computed(() => ({
  over: 'Quick line',
  hidden: isHidden.value,
  title: props.thrown ? 'Whose throw is this?' : 'What was rolled?',
  hint: hint.value,
}))

/** Another game's roll can only be logged if no Deus Ex Machina could be called on it. */
const onlyLogs = computed(
  () => isOutside.value && (isHidden.value || Boolean(foreign ?? table.options.start.deus)),
)

const acceptLabel = computed(() => {
  if (onlyLogs.value) return 'Log it'
  if (isOutside.value) return 'Call a Deus Ex Machina'
  if (reading.value?.ok && reading.value.value.picks) return 'Go on'
  return isHidden.value ? 'See the outcome' : 'Show the outcome'
})

async function log(): Promise<void> {
  if (!outside.value?.ok) return messages.refuse(outside.value?.message ?? 'Type what it showed.')
  const roll = outside.value.value
  const thrown = foreign && {
    dice: foreign.dice.flatMap(({ sides, face }) =>
      sides && face !== null ? { sides, face } : [],
    ),
    from: foreign.names,
    modifier: roll.value - sum,
  }
  if (!(await host.play({ type: 'outsideRoll', ...roll, ...thrown, hidden: isHidden.value })))
    return
  clear()
  emit('sent', false)
}

async function send(toPick = false): Promise<void> {
  if (onlyLogs.value) return log()
  if (outside.value) {
    const why = outside.value.ok ? table.options.start.deus : outside.value
    if (why) return messages.refuse(why.message)
    if (outside.value.ok) return emit('outside', outside.value.value)
  }
  const meant = meanings.value[cursor.value]
  if (meant) return void (form.line = meant.value)
  const read = reading.value
  if (!read?.ok) return messages.refuse(read?.message ?? 'Begin with a character’s name.')
  const { thrown } = props
  const picks = toPick || read.value.picks
  const first = commandsOf(thrown ? { ...read.value, faces: null } : read.value)
  const sent =
    thrown && !picks
      ? host.change('pullThrow', { id: thrown.id, prompt: table.game.promptId, first })
      : host.play(...first)
  if (!(await sent)) return
  clear()
  emit('sent', picks)
}
</script>

<template>
  <QuestionFrame :heading="heading">
    <form @submit.prevent="send()">
      <input
        v-model="form.line"
        v-focus
        data-answer
        class="field line"
        aria-label="Quick line"
        :placeholder="example"
        autocomplete="off"
        @keydown.down.prevent="onArrow(1)"
        @keydown.up.prevent="onArrow(-1)"
      />
    </form>
    <div class="stack centred reading" role="status">
      <p v-if="foreign" class="soft">
        {{ thrownLine(foreign.dice, outside?.ok ? outside.value.value - sum : 0) }}
      </p>
      <template v-if="refusal">
        <p class="soft">{{ refusal.message === messages.problem ? '' : refusal.message }}</p>
        <template v-if="meanings.length > 0">
          <ChoiceList :choices="meanings" :cursor="cursor" wide @pick="form.line = $event" />
          <p class="soft small"><kbd>↑↓</kbd> and <kbd>Enter</kbd> pick one.</p>
        </template>
      </template>
      <p v-else-if="outside?.ok" class="written">{{ outsideLine(outside.value) }}</p>
      <template v-else-if="reading?.ok && preview?.ok && preview.value">
        <p class="written">
          {{ rollTitle(preview.value, reading.value.added?.name)
          }}{{ preview.value.text && `: ${preview.value.text}` }}
        </p>
        <DiceRow :dice="preview.value.dice" />
        <OutcomeName v-if="preview.value.outcome" :outcome="preview.value.outcome" />
        <p class="soft">{{ reading.value.remarks.join(' ') }}</p>
      </template>
      <div v-else-if="thrown && !foreign" class="row centred">
        <DieFace
          v-for="(die, at) in thrown.dice"
          :key="at"
          v-bind="die"
          :pressure="die.sides === 6"
        />
      </div>
      <p v-if="typed.isInText && !isHidden" class="soft">
        The table will see this roll. To hide it, begin the line with “hidden”.
      </p>
    </div>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="send()">{{ acceptLabel }}</KeyButton>
      <button v-if="isOutside && !onlyLogs" type="button" class="button" @click="log">
        <kbd aria-hidden="true">↓</kbd> Only log it
      </button>
      <button v-if="thrown && !foreign" type="button" class="button" @click="send(true)">
        <kbd aria-hidden="true">↓</kbd> Pick the dice
      </button>
    </template>
  </QuestionFrame>
</template>

<style scoped>
.line {
  width: 100%;
  padding: 0.6rem 0.8rem;
  font-size: 1.25rem;
}

.reading {
  --die: 3.25rem;
  --outcome: 1.75rem;
  min-height: 11rem;
}
</style>
