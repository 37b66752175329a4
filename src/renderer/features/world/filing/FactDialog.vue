<!-- The GM establishes a fact, on a new page or on one that the fact mentions. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { PAGE_KIND_NAMES, PAGE_KINDS, type PageKind } from '../../../../shared/game'
import type { Entry } from '../../../../shared/log'
import { useDialogs } from '../../../client/stores/dialogs'
import { useDraft } from '../../../client/stores/drafts'
import { nextIn } from '../../../ui/next-in'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { newPageId, useWorld } from '../../../client/stores/world'
import PickOne from '../../../ui/fields/PickOne.vue'
import WritingField from '../../../ui/fields/WritingField.vue'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import DialogFrame from '../../common/DialogFrame.vue'
import { about } from './commands'
import FilingChoices from './FilingChoices.vue'
import { useFiling } from './use-filing'

const props = defineProps<{ from?: Entry; secret?: boolean }>()
const world = useWorld()
const texts = [props.from, ...(props.from?.parts ?? [])].flatMap((each) => each?.texts ?? [])
const nonEmpty = texts.filter(({ text }) => text)
const secret = Boolean(props.secret) || Boolean(props.from?.gmOnly)
// A secret's draft is kept apart, so that it cannot come back as a public fact.
const { form, clear } = useDraft<{
  text: string
  filed: string
  kind: PageKind
  secret: boolean
}>(`establish:${props.from?.id}:${secret}`, {
  text: (nonEmpty.findLast(({ closing }) => closing) ?? nonEmpty.at(-1))?.text ?? '',
  filed: '',
  kind: 'other',
  secret,
})
const { filings, filing } = useFiling(form, 'any')
const kinds = Object.entries(PAGE_KIND_NAMES)
const target = computed(() => filing.value?.element)
const title = computed(() => `${form.secret ? 'A secret' : 'A fact'} for the World`)
watch(
  () => form.text,
  () => useMessages().clear(),
)

function cycleKind(event: KeyboardEvent, by: number): void {
  if (target.value || !/^.{0,70}$/.test(form.text)) return
  event.preventDefault()
  form.kind = nextIn(PAGE_KINDS, form.kind, by) ?? 'other'
}

let isSending = false

async function save(): Promise<void> {
  if (!form.text.trim()) return useDialogs().close()
  const { name = '', text = form.text.trim() } = filing.value ?? {}
  if (!text && target.value) return useMessages().refuse('Say what is true of it, after the colon.')
  if (isSending) return
  const page = target.value ?? ({ is: 'element', id: newPageId() } as const)
  const where = target.value ? about(page) : { id: page.id, kind: form.kind, ...(name && { name }) }
  isSending = true
  isSending = await useHost().play({
    type: 'establish',
    text,
    ...where,
    secret: form.secret,
    from: props.from?.id,
  })
  if (!isSending) return
  clear()
  useDialogs().close()
  if (world.open) world.show(page)
}
</script>

<template>
  <DialogFrame :title="title" width="44rem">
    <p v-if="from" class="soft">From the log: {{ from.headline }}</p>
    <WritingField
      v-model="form.text"
      data-answer
      class="answer"
      aria-label="What is true"
      placeholder="Mother Vesk: runs the eel market"
      @enter="save"
      @keydown.down="cycleKind($event, 1)"
      @keydown.up="cycleKind($event, -1)"
    />
    <FilingChoices :filings="filings" :chosen="filing" @pick="form.filed = $event" />
    <PickOne
      v-model="form.kind"
      class="centred small"
      :class="{ idle: target }"
      small
      label="Kind"
      :choices="kinds"
      ><kbd aria-hidden="true">↑↓</kbd></PickOne
    >
    <template #keys>
      <label class="check"
        ><input v-model="form.secret" type="checkbox" /> Secret, until you show it</label
      >
      <KeyButton shortcut="accept" class="primary" @press="save">Establish</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
.answer {
  flex: none;
  min-height: 4.5rem;
  padding: 0.6rem 0.8rem;
  font-size: 1.25rem;
}

/* Only a new page needs a kind, but the dialog must not jump as the GM types. */
.idle {
  visibility: hidden;
}

.check {
  margin-right: 0.6rem;
}
</style>
