/** Whether undo and redo belong to a text field or to the game. */
import { isEditor, isTextField } from './stroke'

interface Typing {
  /** What the field held before it, and after its latest change. */
  before: string
  now: string
  isUndone: boolean
}

const typings = new WeakMap<EventTarget, Typing>()

/** It holds what was typed there, and not words that the app has put in since. */
export function wasTypedIn(target: unknown): boolean {
  return isTextField(target) && !isEditor(target) && typings.get(target)?.now === target.value
}

/** A page has one history for all its fields, so one more undo would run on into another field. */
export function hasNothingToUndo(target: unknown): boolean {
  return isTextField(target) && wasTypedIn(target) && typings.get(target)?.isUndone === true
}

function onBeforeInput({ target }: Event): void {
  if (!isTextField(target) || wasTypedIn(target)) return
  typings.set(target, { before: target.value, now: target.value, isUndone: false })
}

function onInput(event: Event): void {
  const { target, inputType } = event as InputEvent
  if (!isTextField(target)) return
  const [before, now] = [typings.get(target)?.before ?? '', target.value]
  typings.set(target, { before, now, isUndone: inputType === 'historyUndo' && now === before })
}

/** Coming back to a field that was left empty, the GM has typed nothing there to undo. */
function onFocusOut({ target }: Event): void {
  if (isTextField(target) && target.value === '' && document.hasFocus()) typings.delete(target)
}

export function watchTyping(): void {
  addEventListener('beforeinput', onBeforeInput)
  addEventListener('input', onInput)
  addEventListener('focusout', onFocusOut)
}
