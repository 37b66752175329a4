<!-- Picking the dice that count, from a throw with too many. -->
<script setup lang="ts">
import { reactive } from 'vue'
import type { LooseThrow } from '../../shared/view'
import DieFace from '../dice/DieFace.vue'
import KeyButton from '../keys/KeyButton.vue'
import { useKeys } from '../keys/layers'
import { isDigit } from '../keys/stroke'
import { useHost } from '../stores/host'
import { useMessages } from '../stores/messages'
import { useTable } from '../stores/table'
import { digitAt } from './choice'
import QuestionFrame from './QuestionFrame.vue'

const props = defineProps<{ thrown: LooseThrow; wanted: string; pressure: boolean }>()
const emit = defineEmits<{ sent: [] }>()
const picked = reactive(new Set<number>())

function toggle(at: number): void {
  if (!picked.delete(at) && props.thrown.dice[at]) picked.add(at)
}

useKeys((stroke) => {
  if (isDigit(stroke)) toggle(props.thrown.dice.findIndex((_, at) => digitAt(at) === stroke.key))
  return isDigit(stroke)
})

async function send(): Promise<void> {
  if (picked.size === 0) return useMessages().refuse('Pick at least one die.')
  const prompt = useTable().game.promptId
  if (await useHost().change('pullThrow', { id: props.thrown.id, prompt, pick: [...picked] }))
    emit('sent')
}
</script>

<template>
  <QuestionFrame
    :heading="{
      over: 'Loose throw',
      title: 'Which dice count?',
      hint: `The roll has room for ${wanted}. The rest stay loose.`,
    }"
  >
    <div class="row centred">
      <button
        v-for="(die, at) in thrown.dice"
        :key="at"
        type="button"
        class="button pick"
        :aria-pressed="picked.has(at)"
        @click="toggle(at)"
      >
        <DieFace v-bind="die" :pressure="pressure && die.sides === 6" :read="picked.has(at)" />
        <kbd v-if="digitAt(at)">{{ digitAt(at) }}</kbd>
      </button>
    </div>
    <template #keys>
      <KeyButton shortcut="accept" class="primary" @press="send">Use these</KeyButton>
    </template>
  </QuestionFrame>
</template>

<style scoped>
.pick {
  --die: 3rem;
  flex-direction: column;
  padding: 0.7rem 0.6rem 0.5rem;
}
</style>
