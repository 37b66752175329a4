<!-- Asks an assister, or the caller of a Deus Ex Machina, to narrate from their dice. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { SeatNarration } from '../../../../../shared/phones/seats'
import { useTable } from '../../../../client/stores/table'
import TextCard from './TextCard.vue'

const props = defineProps<{ narration: SeatNarration }>()
const { activity } = props.narration
const title = computed(() => {
  const { assist, logged } = props.narration
  if (!assist) return 'Narrate your Deus Ex Machina'
  const [who, whom] = [assist.character, assist.target].map(useTable().characterName)
  if (logged)
    return assist.hinder
      ? `Say how ${who} hindered ${whom} earlier`
      : `Say how ${who} helped ${whom} earlier`
  return assist.hinder ? `Say how ${who} hinders ${whom}` : `Say how ${who} helps ${whom}`
})
</script>

<template>
  <TextCard
    :title="title"
    label="In your words, or just say it aloud"
    :draft="`${activity} narration`"
    :said="narration.text"
    :awaited="!narration.text && !narration.logged"
    :command="(text) => ({ type: 'narrate', activity, text })"
  />
</template>
