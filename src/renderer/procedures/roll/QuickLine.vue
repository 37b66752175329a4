<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Command } from '../../../shared/commands'
import type { LooseThrow } from '../../../shared/view'
import DiceRow from '../../dice/DiceRow.vue'
import DieFace from '../../dice/DieFace.vue'
import OutcomeName from '../../dice/OutcomeName.vue'
import { vFocus } from '../../keys/focus'
import KeyButton from '../../keys/KeyButton.vue'
import { rollTitle } from './wording'
import { useFetched } from '../../stores/fetched'
import { useHost } from '../../stores/host'
import { useMessages } from '../../stores/messages'
import { useTable } from '../../stores/table'
import QuestionFrame from '../../ask/QuestionFrame.vue'
import { readQuickLine, type QuickRoll } from './quick-line'

const props = defineProps<{ thrown?: LooseThrow }>()
const emit = defineEmits<{ sent: [] }>()
const host = useHost()
const table = useTable()
const messages = useMessages()

const line = ref('')
watch(line, messages.clear)
const reading = computed(() =>
  line.value.trim() ? readQuickLine(line.value, table.game, props.thrown?.dice) : null,
)
const commandsOf = ({ added, roll, faces }: QuickRoll): Command[] =>
  [added, roll, faces].filter((command) => command !== null)
const preview = useFetched('previewRoll', () =>
  reading.value?.ok ? { commands: commandsOf(reading.value.value) } : null,
)
const obstacle = computed(() => [reading.value, preview.value].find((each) => each?.ok === false))

const example = computed(() => {
  const first = table.game.characters.find(({ retired }) => !retired)
  const who = [(first ?? table.seats[0])?.name.split(' ')[0], first?.attributes[0]?.name].join(' ')
  return `${who.trim().toLowerCase()}${props.thrown ? '' : ' 83 p4'}`
})
const heading = computed(() => ({
  over: 'Quick line',
  title: props.thrown ? 'Whose throw is this?' : 'What was rolled?',
  hint: `A name, an attribute if you like, ${props.thrown ? '' : 'the faces (p before Pressure), '}and what it was for.`,
}))

async function send(): Promise<void> {
  const read = reading.value
  if (!read?.ok) return messages.refuse(read?.message ?? 'Begin with a character’s name.')
  const { thrown } = props
  const sent = thrown
    ? host.change('pullThrow', {
        id: thrown.id,
        prompt: table.game.promptId,
        first: commandsOf({ ...read.value, faces: null }),
      })
    : host.play(...commandsOf(read.value))
  if (await sent) emit('sent')
}
</script>

<template>
  <QuestionFrame :heading="heading">
    <form @submit.prevent="send">
      <input
        v-model="line"
        v-focus
        data-answer
        class="field line"
        aria-label="Quick line"
        :placeholder="example"
        autocomplete="off"
      />
    </form>
    <div class="stack centred reading" role="status">
      <p v-if="obstacle" class="soft">
        {{ obstacle.message === messages.problem ? '' : obstacle.message }}
      </p>
      <template v-else-if="reading?.ok && preview?.ok && preview.value">
        <p class="written">
          {{ rollTitle(preview.value, reading.value.added?.name)
          }}{{ preview.value.text && `: ${preview.value.text}` }}
        </p>
        <DiceRow :dice="preview.value.dice" />
        <OutcomeName v-if="preview.value.outcome" :outcome="preview.value.outcome" />
        <p class="soft">{{ reading.value.remarks.join(' ') }}</p>
      </template>
      <div v-else-if="thrown" class="row centred">
        <DieFace
          v-for="(die, at) in thrown.dice"
          :key="at"
          v-bind="die"
          :pressure="die.sides === 6"
        />
      </div>
    </div>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="send">Put it on review</KeyButton>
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
