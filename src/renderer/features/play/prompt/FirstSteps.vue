<script setup lang="ts">
import { SHORTCUTS } from '../../../ui/keys/shortcuts'
import { useTable } from '../../../client/stores/table'

const table = useTable()

const STEPS = [
  ['roll', 'Someone tries something risky', 'Say who, and type the faces that they threw.'],
  [
    'propose',
    'Someone has an idea for the world',
    'A Proposal: it costs a die, and the table votes.',
  ],
  ['invite', 'Someone wants another’s idea', 'An Invite: they pay a die to whoever answers.'],
  [
    'challenge',
    'Three or more act together',
    'A Group Challenge: each one’s roll helps the leader.',
  ],
  table.plays.rolls
    ? (['quick', 'The dice are already down', 'Type the name and the faces on one line.'] as const)
    : ([
        'quick',
        'Someone wants to bend a roll of your game',
        'A Deus Ex Machina: type “wren 12 vs 15”.',
      ] as const),
] as const
</script>

<template>
  <div class="stack">
    <p class="soft centred">Play as usual, and press a key when the dice come out.</p>
    <ul>
      <li v-for="[name, when, then] in STEPS.filter(([name]) => table.isPlayed(name))" :key="name">
        <kbd>{{ SHORTCUTS[name].keys }}</kbd>
        <span class="written">{{ when }}</span>
        <span class="soft">{{ then }}</span>
      </li>
    </ul>
    <p class="soft centred">
      Any step can be undone, and every step is saved. <kbd>?</kbd> lists the keys.
    </p>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.75rem;
  margin: 0.5rem auto;
}

li {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: 0.9rem;
}

li kbd {
  grid-row: span 2;
  min-width: 1.9rem;
  font-size: 0.95rem;
  line-height: 1.7rem;
}

.written {
  font-size: 1.1875rem;
}
</style>
