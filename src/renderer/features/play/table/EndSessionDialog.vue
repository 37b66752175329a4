<!-- The last chance of the evening to fill in the log, while everyone still remembers. -->
<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Command } from '../../../../shared/commands'
import type { Entry, EntryText } from '../../../../shared/log'
import { rollDice } from '../../../../shared/text/words'
import WritingField from '../../../ui/fields/WritingField.vue'
import OutcomeName from '../../../ui/dice/OutcomeName.vue'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { strokeOf } from '../../../ui/keys/stroke'
import { isDeliberate } from '../../../ui/keys/use-shortcut'
import { useDialogs } from '../../../client/stores/dialogs'
import { useDraft, useDrafts } from '../../../client/stores/drafts'
import { useFetched } from '../../../client/stores/fetched'
import { useHost } from '../../../client/stores/host'
import { usePlaces } from '../../../client/stores/places'
import { useTable } from '../../../client/stores/table'
import { timeOfDay } from '../../common/time'
import DialogFrame from '../../common/DialogFrame.vue'

const host = useHost()
const table = useTable()
const session = table.game.sessions
const page = useFetched('log', () => ({ session, untold: true, limit: 200 }))
const drafts = useDrafts()
const { form, clear } = useDraft(`endSession:${session}`, { title: '', summary: '' })
const keyOf = ({ id }: Entry): string => `untold:${id}`
const discarded = reactive(new Set<string>())
const sceneGoesOn = ref(true)
const leftovers = computed(() => table.game.setUps.filter(({ reserved }) => !reserved))

/** The most important of the entry's empty texts. */
function missingText({ texts }: Entry): EntryText | undefined {
  const empty = texts.filter(({ text }) => !text)
  return empty.find(({ main }) => main) ?? empty.find(({ closing }) => closing) ?? empty[0]
}
const untold = computed(() =>
  (page.value?.entries ?? []).map((entry) => ({
    entry,
    line: missingText(entry),
  })),
)

function toNextField({ target }: KeyboardEvent): void {
  const stops = [...document.querySelectorAll<HTMLElement>('dialog :is(textarea, .primary)')]
  stops[stops.indexOf(target as HTMLElement) + 1]?.focus()
}

function editCommands(): Command[] {
  return untold.value.flatMap(({ entry, line }): Command[] => {
    const text = drafts.get(keyOf(entry))?.trim()
    return text ? [{ type: 'editEntry', entry: entry.id, field: line?.field, text }] : []
  })
}

async function finish(...last: Command[]): Promise<boolean> {
  const commands = [...editCommands(), ...last]
  const keys = untold.value.map(({ entry }) => keyOf(entry))
  if (commands.length > 0 && !(await host.play(...commands))) return false
  for (const key of keys) drafts.set(key, null)
  useDialogs().close()
  return true
}

async function end(): Promise<void> {
  const [title, summary] = [form.title, form.summary].map((text) => text.trim() || undefined)
  const discards = [...discarded].map((setUp): Command => ({ type: 'discardSetUp', setUp }))
  const endScene = !sceneGoesOn.value || undefined
  if (!(await finish(...discards, { type: 'endSession', title, summary, endScene }))) return
  clear()
  usePlaces().go('prepare')
}

/** The caret starts here, so a GM who writes nothing still ends the session with one Enter. */
function leaveTitle(event: KeyboardEvent): void {
  if (form.title) toNextField(event)
  else if (isDeliberate(strokeOf(event))) void end()
}
</script>

<template>
  <DialogFrame :title="`End session ${session}`" width="42rem" :leave="finish">
    <p class="soft">
      {{ table.plays.pools ? 'The pools are emptied, and a backup is made.' : 'A backup is made.' }}
      Everything else carries over.
    </p>
    <label class="labelled"
      >A title for the evening · optional
      <WritingField v-model="form.title" data-answer rows="1" @keydown.enter.exact="leaveTitle"
    /></label>
    <label class="labelled"
      >What happened, in short · optional
      <WritingField v-model="form.summary" @keydown.enter.exact="toNextField"
    /></label>
    <label v-if="table.game.stage.scene" class="check">
      <input v-model="sceneGoesOn" type="checkbox" />
      The scene “{{ table.game.stage.scene }}” goes on next time
    </label>
    <template v-if="untold.length > 0">
      <h3 class="over">Still without text · optional</h3>
      <label v-for="{ entry, line } in untold" :key="entry.id" class="labelled">
        <span class="row"
          >{{ timeOfDay(entry.time, entry.zone) }} · {{ entry.headline }}
          <OutcomeName v-if="entry.outcome" :outcome="entry.outcome" />
          <span v-if="entry.gmOnly" class="house">Hidden</span></span
        >
        <span v-if="entry.texts[0]?.text" class="written one-line">{{ entry.texts[0].text }}</span>
        <WritingField
          :model-value="drafts.get(keyOf(entry)) ?? ''"
          :placeholder="line?.label"
          @update:model-value="drafts.set(keyOf(entry), $event || null)"
          @keydown.enter.exact="toNextField"
        />
      </label>
    </template>
    <template v-if="leftovers.length > 0">
      <h3 class="over">Leftover set-ups · untick one to discard it</h3>
      <label v-for="setUp in leftovers" :key="setUp.id" class="check">
        <input
          type="checkbox"
          checked
          @change="discarded.delete(setUp.id) || discarded.add(setUp.id)"
        />
        {{ table.characterName(setUp.beneficiary) }} keeps {{ rollDice(setUp) }} from
        {{ table.characterName(setUp.character) }}{{ setUp.text && `: ${setUp.text}` }}
      </label>
    </template>
    <template #keys>
      <button type="button" class="button" @click="finish()">Play on</button>
      <KeyButton shortcut="accept" settles class="primary" @press="end">End the session</KeyButton>
    </template>
  </DialogFrame>
</template>
