<!-- Seats a new player, with a character if one is named. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { LIMITS } from '../../../../shared/game'
import { pageMarkupRefusal } from '../../../../shared/text/page-markup'
import { setDraftText, useDraft } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { vFocus } from '../../../ui/keys/focus'
import { strokeOf, type Stroke } from '../../../ui/keys/stroke'
import { addCharacter } from '../../world/filing/namesakes'
import { characterDraft } from './character-draft'

defineProps<{ focused?: boolean }>()
const emit = defineEmits<{ empty: [stroke: Stroke] }>()
const host = useHost()
const table = useTable()
const first = useTemplateRef<HTMLElement>('first')
const { form, clear } = useDraft('seat', { name: '', character: '', gm: false })

function isFilled(): boolean {
  return form.name.trim() !== '' || form.character.trim() !== ''
}

async function seat(): Promise<boolean> {
  const name = form.name.trim()
  const character = form.character.trim()
  const fault = name ? pageMarkupRefusal([name, character])?.message : 'Type the player’s name.'
  if (fault) useMessages().refuse(fault)
  if (fault || !(await host.play({ type: 'addPlayer', name, gm: form.gm }))) return false
  clear()
  first.value?.focus()
  const player = table.game.players.at(-1)?.id
  if (!character || !player || (await addCharacter(character, player))) return true
  // The player is seated by now, so the name waits in their own field for a character.
  setDraftText(characterDraft(player), character)
  return false
}

async function onEnter(event: KeyboardEvent): Promise<void> {
  event.preventDefault()
  if (isFilled()) await seat()
  else emit('empty', strokeOf(event))
}

/**
 * `finish` seats a player whose name is still in the form. It returns false if that was refused.
 */
defineExpose({ finish: async () => !isFilled() || seat() })
</script>

<template>
  <div class="row seat" @keydown.enter="onEnter">
    <label class="labelled"
      >New player
      <input
        ref="first"
        v-model="form.name"
        v-focus="focused"
        :data-answer="focused || undefined"
        class="field"
        :maxlength="LIMITS.name"
        autocomplete="off"
    /></label>
    <label class="labelled"
      >Their character (optional)
      <input v-model="form.character" class="field" :maxlength="LIMITS.name" autocomplete="off"
    /></label>
    <label v-if="!table.seats.some(({ gm }) => gm)" class="check"
      ><input v-model="form.gm" type="checkbox" /> The GM</label
    >
    <button type="button" class="button" @click="seat">Add</button>
  </div>
</template>

<style scoped>
.seat {
  align-items: end;
  gap: 0.6rem;
  padding-inline: 3px;
}

.labelled {
  flex: 1 1 10rem;
}

.check {
  min-height: 2rem;
}
</style>
