<!-- A list to pick from by number, by arrows, or by typing a name. -->
<script setup lang="ts" generic="T">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { LIMITS } from '../../../shared/game'
import { pageMarkupRefusal, withoutPageMarkup } from '../../../shared/text/page-markup'
import { folded } from '../../../shared/text/words'
import { useMessages } from '../../client/stores/messages'
import { keyed, type Choice } from '../../ui/fields/choice'
import ChoiceList from '../../ui/fields/ChoiceList.vue'
import { vFocus } from '../../ui/keys/focus'
import { dispatchKey, useKeys } from '../../ui/keys/layers'
import { isDigit, strokeOf, type Stroke } from '../../ui/keys/stroke'

const props = defineProps<{
  choices: Choice<T>[]
  /** The placeholder of a field in which to type a name. Without it, there is no such field. */
  typing?: string
  /** The choice to offer for a name that is not in the list. */
  invent?: (name: string) => Choice<T>
  wide?: boolean
  /** The list is part of a prompt, which gets every key but letters until something is typed. */
  inPrompt?: boolean
}>()
const emit = defineEmits<{ pick: [value: T]; done: [] }>()
const typed = defineModel<string>({ default: '' })
const cursor = ref(-1)
const field = useTemplateRef<HTMLInputElement>('field')

const shown = computed(() => {
  const name = typed.value.trim()
  // A name in brackets finds its page too.
  const wanted = folded(withoutPageMarkup(name).trim() || name)
  if (!name) return keyed(props.choices.filter(({ unlisted, on }) => !unlisted || on))
  const matchPosition = ({ label, alias = '' }: Choice<T>): number =>
    folded(` ${label.padEnd(LIMITS.name)} ${alias}`).indexOf(` ${wanted}`)
  const isCalled = ({ label }: Choice<T>): boolean => folded(label) === wanted
  const rank = (choice: Choice<T>): number => Number(Boolean(choice.unlisted) && !isCalled(choice))
  const found = props.choices
    .filter((each) => !each.disabled && matchPosition(each) >= 0)
    .sort((a, b) => rank(a) - rank(b) || matchPosition(a) - matchPosition(b))
  const isListed = props.choices.some(isCalled)
  const all = props.invent && !isListed ? [...found, props.invent(name)] : found
  return all.map((choice) => ({ ...choice, key: '' }))
})
watch(typed, (text) => (cursor.value = text.trim() ? 0 : -1), { flush: 'sync', immediate: true })

function pick(value: T): void {
  // The host would refuse such a new name too, but only after this question has closed.
  const isInvented = !props.choices.some((each) => each.value === value)
  const refusal = isInvented && pageMarkupRefusal([typed.value])
  if (refusal) {
    useMessages().refuse(refusal.message)
    return field.value?.focus()
  }
  typed.value = ''
  cursor.value = -1
  emit('pick', value)
}

function enter(): void {
  const choice = shown.value[cursor.value]
  if (choice && !choice.disabled) pick(choice.value)
  else if (choice?.detail && typed.value) useMessages().refuse(choice.detail)
  else if (typed.value.trim()) useMessages().refuse(`Nothing here is called “${typed.value}”.`)
  else emit('done')
}
defineExpose({ enter })

function navigate({ key }: Stroke): boolean {
  const { length } = shown.value
  if (props.inPrompt && !typed.value) return false
  if (key === 'ArrowDown') cursor.value = (cursor.value + 1) % length
  else if (key === 'ArrowUp') cursor.value = (Math.max(cursor.value, 0) + length - 1) % length
  else if (key === 'Enter') enter()
  else return false
  return true
}
useKeys(navigate)

function onKey(event: KeyboardEvent): void {
  const stroke = strokeOf(event)
  if (stroke.command || stroke.key === 'Escape') return
  if (isDigit(stroke) && !typed.value) {
    event.preventDefault()
    const choice = shown.value.find(({ key }) => key === stroke.key)
    if (choice && !choice.disabled) pick(choice.value)
  } else if (props.inPrompt && !typed.value) {
    if (!/^([a-z]|\p{L})$/u.test(stroke.key) && dispatchKey(stroke)) event.preventDefault()
  } else if (!isDigit(stroke) && navigate(stroke)) event.preventDefault()
}
</script>

<template>
  <input
    v-if="typing"
    ref="field"
    v-model="typed"
    v-focus
    data-answer
    class="field"
    :aria-label="typing"
    :placeholder="typing"
    :maxlength="LIMITS.name"
    autocomplete="off"
    @keydown="onKey"
  />
  <ChoiceList :choices="shown" :cursor="cursor" :wide="wide" @pick="pick" />
</template>

<style scoped>
.field {
  margin-inline: 3px;
}
</style>
