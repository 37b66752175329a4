<script setup lang="ts">
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import AddField from '../../asking/AddField.vue'
import { withPage } from '../../world/namesakes'
import CharacterSheet from './CharacterSheet.vue'

const { play } = useHost()
const table = useTable()
</script>

<template>
  <p v-if="table.plays.rolls" class="soft">
    Nothing here is needed beforehand: an attribute or a skill named in a roll is remembered.
  </p>
  <section v-for="{ id: player, name, gm } in table.seats" :key="player" class="stack player">
    <div class="row">
      <h3 class="over grow one-line">{{ name }}</h3>
      <AddField
        class="small"
        :aria-label="`New character for ${name}`"
        placeholder="+ Character"
        :draft="`player:${player}:character`"
        :add="(text) => play(withPage({ type: 'addCharacter', name: text, player }))"
      />
      <AddField
        v-if="gm || !table.seats.some((seat) => seat.gm)"
        class="small"
        :aria-label="`Secret character for ${name}`"
        placeholder="+ A secret character"
        :draft="`player:${player}:secret`"
        :add="(text) => play(withPage({ type: 'addCharacter', name: text, player, secret: true }))"
      />
    </div>
    <CharacterSheet
      v-for="character in table.charactersOf(player)"
      :key="character.id"
      :character="character"
    />
  </section>
  <div class="row">
    <button
      v-if="table.game.characters.some(({ skills }) => skills.some(({ marks }) => marks > 0))"
      type="button"
      class="button"
      @click="play({ type: 'clearMarks' })"
    >
      Clear all marks
    </button>
    <button
      v-for="{ id, name } in table.game.characters.filter(({ retired }) => retired)"
      :key="id"
      type="button"
      class="button"
      @click="play({ type: 'editCharacter', character: id, retired: false })"
    >
      Bring back {{ name }}
    </button>
  </div>
</template>

<style scoped>
.player {
  gap: 0.3rem;
}

.field {
  min-height: 1.625rem;
  padding-block: 0;
}
</style>
