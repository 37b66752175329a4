<script setup lang="ts">
import { computed } from 'vue'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import AddField from '../../common/AddField.vue'
import { addCharacter } from '../../world/filing/namesakes'
import { characterDraft } from './character-draft'
import CharacterSheet from './CharacterSheet.vue'

const { play } = useHost()
const table = useTable()
/** The GM's own seat is listed only if it has been given a character. */
const groups = computed(() => [
  ...table.seats
    .filter(({ id, gm }) => !gm || table.charactersOf(id).length > 0)
    .map(({ id, name }) => ({ player: id, title: name, adding: `New character for ${name}` })),
  { player: null, title: 'Run by the GM', adding: 'New character for the GM' },
])
</script>

<template>
  <p v-if="table.plays.rolls" class="soft">
    Nothing here is needed beforehand: an attribute or a skill named in a roll is remembered.
  </p>
  <section v-for="{ player, title, adding } in groups" :key="player ?? ''" class="stack player">
    <div class="row">
      <h3 class="over grow one-line">{{ title }}</h3>
      <AddField
        class="small"
        :aria-label="adding"
        placeholder="+ Character"
        :draft="characterDraft(player)"
        :add="(name) => addCharacter(name, player)"
      />
      <AddField
        v-if="player === null"
        class="small"
        aria-label="New secret character"
        placeholder="+ A secret character"
        draft="cast:secret"
        :add="(name) => addCharacter(name, null, true)"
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
