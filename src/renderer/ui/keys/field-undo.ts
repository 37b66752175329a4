/** Whether undo and redo belong to a text field or to the game. */
import { isEditor, isTextField } from './stroke'

interface Typing {
  /** The field's value before the typing began, and after the latest change. */
  before: string
  now: string
  isUndone: boolean
}

const typings = new WeakMap<EventTarget, Typing>()

/** True if the field holds text that was typed there, and the app has not replaced it since. */
export function wasTypedIn(target: unknown): boolean {
  return isTextField(target) && !isEditor(target) && typings.get(target)?.now === target.value
}

/** The browser has one undo history for all fields, so one more undo would change another field. */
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
  const before = typings.get(target)?.before ?? ''
  const now = target.value
  typings.set(target, { before, now, isUndone: inputType === 'historyUndo' && now === before })
}

/** A field that is left empty has no typing to undo when the GM comes back to it. */
function onFocusOut({ target }: Event): void {
  if (isTextField(target) && target.value === '' && document.hasFocus()) typings.delete(target)
}

export function watchTyping(): void {
  addEventListener('beforeinput', onBeforeInput)
  addEventListener('input', onInput)
  addEventListener('focusout', onFocusOut)
}
