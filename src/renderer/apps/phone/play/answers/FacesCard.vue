<!-- A keypad for the faces, as the phone's own would cover the dice. The faces are sent
     together. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ShownDie } from '../../../../../shared/dice'
import type { SeatThrow } from '../../../../../shared/phones/seats'
import DieFace from '../../../../ui/dice/DieFace.vue'
import { useTable } from '../../../../client/stores/table'
import { useDraft } from '../../common/drafts'
import { isSending, play } from '../../connection/outbox'
import { ownCharacters } from '../../common/seat'
import { dieKey, ownDiceIn, tapsDraftKey, type Taps } from './tapped-faces'

const props = defineProps<{ thrown: SeatThrow }>()
const { game, characterName, rollOf } = useTable()
const draft = tapsDraftKey(props.thrown)
/** Faces that are tapped but not yet sent. */
const tapped = useDraft(draft)<Taps>('faces', () => ({}))
const picked = ref('')

const ownDice = computed(() => ownDiceIn(props.thrown))
/** The largest die sets the number of keys, so that no key moves from under a finger. */
const keyCount = computed(() => Math.max(...ownDice.value.map(({ sides }) => sides)))
const unsentFace = (die: ShownDie): number | null =>
  (!die.face && tapped.value[dieKey(die)]) || null
const faceOf = (die: ShownDie): number | null => tapped.value[dieKey(die)] ?? die.face
/** Dice for which somebody else entered a different face. The player chooses which face stands. */
const disputed = computed(() => ownDice.value.filter((die) => die.face && faceOf(die) !== die.face))
const dispute = computed(() => {
  const theirs = disputed.value.map(({ face }) => face).join(', ')
  const own = disputed.value.map(faceOf).join(', ')
  return `Somebody else has entered ${theirs} where you tapped ${own}.`
})
const next = computed(
  () =>
    ownDice.value.find((die) => dieKey(die) === picked.value) ??
    ownDice.value.find((die) => !faceOf(die)),
)
const isDue = computed(() => ownDice.value.some(({ face }) => !face))
/** A player who has tapped a face has real dice, so the app's roll is no longer offered. */
const mayAskApp = computed(
  () => game.rules.appDice && isDue.value && !ownDice.value.some(unsentFace),
)
const isRolled = computed(() => ownDice.value.every(({ source }) => source === 'app'))
const isReady = computed(() => ownDice.value.some(unsentFace) && ownDice.value.every(faceOf))
const title = computed(() => {
  const name = characterName(props.thrown.character ?? null)
  if (props.thrown.assisting)
    return isDue.value ? 'Throw your die, and tap its face' : `Your die for ${name}`
  if (disputed.value.length > 0) return 'Which faces are right?'
  if (isRolled.value) return 'The app rolled for you'
  if (!isDue.value) return 'Your faces are in'
  // Outside a Group Challenge, the heading above already names the attribute.
  const attribute = game.challenge && rollOf(props.thrown.character ?? '')?.attribute
  if (name && ownCharacters.value.length > 1)
    return attribute
      ? `Throw ${attribute} for ${name}, and tap the faces`
      : `Throw for ${name}, and tap the faces`
  return attribute ? `Throw ${attribute}, and tap the faces` : 'Throw, and tap the faces'
})

function tap(face: number): void {
  const die = next.value
  if (!die) return
  if (!die.face || disputed.value.includes(die)) {
    tapped.value = { ...tapped.value, [dieKey(die)]: face }
  } else {
    forget([die])
    correct(die, face)
  }
  picked.value = ''
}

function correct({ sides, index, face: old }: ShownDie, face: number | null): void {
  if (face && face !== old)
    play({ type: 'correct', character: props.thrown.character, sides, index, face })
}

function forget(dice: ShownDie[]): void {
  const places = dice.map(dieKey)
  tapped.value = Object.fromEntries(
    Object.entries(tapped.value).filter(([place]) => !places.includes(place)),
  )
}

function useOwnFaces(): void {
  for (const die of disputed.value) correct(die, faceOf(die))
  if (isReady.value) send()
}

function send(): void {
  const { dice, character } = props.thrown
  const [d8, d6] = [8, 6].map((size) => dice.filter(({ sides }) => sides === size).map(unsentFace))
  play({ type: 'faces', character, d8, d6, inPlace: true }, draft)
}
</script>

<template>
  <fieldset
    class="stack faces"
    :data-asked="isDue || undefined"
    :disabled="isSending(draft)"
    aria-label="Your dice"
  >
    <h2>{{ title }}</h2>
    <div class="row dice">
      <button
        v-for="die in thrown.assisting ? ownDice : thrown.dice"
        :key="dieKey(die)"
        type="button"
        class="button quiet"
        :aria-pressed="die === next"
        :disabled="!ownDice.includes(die) || die.source === 'app'"
        @click="picked = picked === dieKey(die) ? '' : dieKey(die)"
      >
        <DieFace
          :sides="die.sides"
          :face="faceOf(die)"
          :pressure="die.pressure"
          :struck="die.struck"
          :read="die.read"
        />
        <span v-if="!ownDice.includes(die)" class="soft small whose">{{ die.assister }}</span>
      </button>
    </div>
    <div v-if="next || isReady" class="keypad" :style="{ '--across': keyCount === 6 ? 3 : 4 }">
      <!-- The keypad stays after the last face, so that a second tap cannot land on Send. -->
      <button
        v-for="face in keyCount"
        :key="face"
        type="button"
        class="button"
        :disabled="!next || face > next.sides"
        @click="tap(face)"
      >
        {{ face }}
      </button>
    </div>
    <template v-if="disputed.length > 0">
      <p class="problem" role="alert">{{ dispute }}</p>
      <div class="pair">
        <button type="button" class="button primary" @click="useOwnFaces">Use mine</button>
        <button type="button" class="button" @click="forget(disputed)">Keep theirs</button>
      </div>
    </template>
    <button
      v-else-if="mayAskApp"
      type="button"
      class="button"
      @click="play({ type: 'rollForMe', character: thrown.character }, draft)"
    >
      {{ isSending(draft) ? 'Rolling…' : 'No dice? Have the app roll' }}
    </button>
    <button
      v-else-if="isDue"
      type="button"
      class="button"
      :class="{ primary: isReady }"
      :disabled="!isReady"
      @click="send"
    >
      {{ isSending(draft) ? 'Sending…' : 'Send the faces' }}
    </button>
    <p v-if="!next && !isRolled" class="soft small">Tap a die to change it.</p>
  </fieldset>
</template>

<style scoped>
.faces {
  padding: 0;
  border: 0;
}

h2 {
  color: var(--brass);
}

.phone .dice {
  --die: clamp(38px, 7.5cqh, 56px);
  align-items: start;
  gap: 2px;
}

.whose {
  max-width: 6em;
}

.phone .dice .button {
  flex-direction: column;
  gap: 0;
  padding: 3px;
}

.phone .dice .button:disabled {
  opacity: 1;
}

.keypad {
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 6px;
}

.phone .keypad .button {
  width: auto;
  min-height: clamp(46px, 8.5cqh, 64px);
  padding: 0;
  font-size: calc(1rem + 8px);
}

.phone .faces > .button {
  min-height: clamp(46px, 7.5cqh, 56px);
}
</style>
