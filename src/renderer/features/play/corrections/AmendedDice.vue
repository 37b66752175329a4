<!-- The dice of an accepted throw, to be typed over. The first is selected, so one digit is
     enough. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { AmendableRow } from '../../../../shared/requests/corrections'
import type { FaceLists, ShownDie } from '../../../../shared/dice'
import { SIDES, SIZES, type Size } from '../../../../shared/game'
import DieFace from '../../../ui/dice/DieFace.vue'
import DiceStepper from '../../../ui/dice/DiceStepper.vue'
import { useKeys } from '../../../ui/keys/layers'
import { isDigit } from '../../../ui/keys/stroke'
import { useMessages } from '../../../client/stores/messages'

const props = defineProps<{ row: AmendableRow; read?: ShownDie[] }>()
const faces = defineModel<FaceLists>({ required: true })
const messages = useMessages()
const picked = ref(0)

/** The assister's die stays the last of its size. */
function assisterOf(size: Size): string | null {
  return props.row.dice.findLast(({ sides }) => sides === SIDES[size])?.assister ?? null
}

const dice = computed(() =>
  SIZES.flatMap((size) =>
    faces.value[size].map((face, index, all) => {
      const isIt = (die: ShownDie): boolean => die.sides === SIDES[size] && die.index === index
      const shown = props.read?.find(isIt)
      const resized =
        all.length !== props.row.dice.filter((die) => die.sides === SIDES[size]).length
      const was = resized ? face : props.row.dice.find(isIt)?.face
      const assister = index === all.length - 1 ? assisterOf(size) : null
      const caption = was === face ? assister : `was ${was}`
      return { size, index, face, caption, struck: shown?.struck, read: shown?.read }
    }),
  ),
)
const pickedDie = computed(() => dice.value[picked.value])

function type(face: number): void {
  if (!pickedDie.value)
    return messages.refuse('Every face is typed. Pick a die with ← or → to change it.')
  const { size, index } = pickedDie.value
  if (face < 1 || face > SIDES[size]) return messages.refuse(`A ${size} has no ${face}.`)
  messages.clear()
  faces.value = { ...faces.value, [size]: faces.value[size].with(index, face) }
  picked.value++
}

function ownCount(size: Size): number {
  return faces.value[size].length - (assisterOf(size) ? 1 : 0)
}

function add(size: Size): void {
  picked.value = (size === 'd6' ? faces.value.d8.length : 0) + ownCount(size)
  faces.value = { ...faces.value, [size]: faces.value[size].toSpliced(ownCount(size), 0, null) }
}

/** Removes the selected die if it has this size, or else the last die of this size. */
function remove(size: Size): void {
  const { size: pickedSize, index = 0 } = pickedDie.value ?? {}
  const at = Math.min(pickedSize === size ? index : Infinity, ownCount(size) - 1)
  faces.value = { ...faces.value, [size]: faces.value[size].toSpliced(at, 1) }
  picked.value = 0
}

useKeys((stroke) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[stroke.key]
  if (stroke.command) return false
  const { length } = dice.value
  if (by) picked.value = (Math.min(picked.value + by, length) + length) % length
  else if (isDigit(stroke)) type(Number(stroke.key))
  return by !== undefined || isDigit(stroke)
})
</script>

<template>
  <div class="stack amended">
    <div
      class="row centred"
      :style="{ '--die': `${Math.min(3.25, Math.max(1.75, 30 / dice.length))}rem` }"
    >
      <button
        v-for="(die, at) in dice"
        :key="at"
        type="button"
        tabindex="-1"
        class="die-slot"
        :class="{ next: at === picked }"
        :aria-current="at === picked || undefined"
        @click="picked = at"
      >
        <DieFace
          :sides="SIDES[die.size]"
          :face="die.face"
          :pressure="die.size === 'd6' && row.character !== null"
          :struck="die.struck"
          :read="die.read"
        />
        <span class="one-line soft caption">{{ die.caption }}</span>
      </button>
    </div>
    <div class="row centred">
      <kbd aria-hidden="true">← →</kbd>
      <span class="row keypad">
        <button
          v-for="face in SIDES[dice[0]?.size ?? 'd8']"
          :key="face"
          type="button"
          tabindex="-1"
          class="button"
          :disabled="!pickedDie || face > SIDES[pickedDie.size]"
          @click="type(face)"
        >
          {{ face }}
        </button>
      </span>
      <template v-if="row.character !== null">
        <DiceStepper
          v-for="size in SIZES"
          :key="size"
          class="small"
          :size="size"
          :count="faces[size].length"
          :is-fewest="ownCount(size) <= (size === 'd8' ? 1 : 0)"
          @fewer="remove(size)"
          @more="add(size)"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.amended {
  gap: calc(var(--gap) / 2);
}
</style>
