import type { Directive } from 'vue'
import { isEditor, isTextField } from './stroke'

function isTypingElsewhere(element: HTMLElement | null): boolean {
  const now = document.activeElement
  return isTextField(now) && !element?.closest('main, dialog')?.contains(now)
}

/** A tray can change the prompt while the GM is typing elsewhere, and must not take their caret. */
export function focusUnlessTyping(element: HTMLElement | null): void {
  if (!isTypingElsewhere(element)) element?.focus({ preventScroll: true })
}

/** In a small window the page scrolls. This waits for the paint, so that it costs no layout. */
export function scrollToUnlessTyping(element: HTMLElement | null): void {
  requestAnimationFrame(() => {
    if (!element || isTypingElsewhere(element)) return
    element.scrollIntoView({ block: element.offsetHeight > innerHeight ? 'start' : 'nearest' })
  })
}

/** For what unfolds under its button, which may be at the foot of the window. */
export const vInView: Directive<HTMLElement, boolean> = (element, { value, oldValue }) => {
  if (value && !oldValue) scrollToUnlessTyping(element)
}

export const vFocus: Directive<HTMLElement, boolean | undefined> = {
  mounted: (element, { value = true }) => {
    if (!value) return
    focusUnlessTyping(element)
    // Words that are there already are to be added to.
    if (element instanceof HTMLTextAreaElement) element.selectionStart = element.value.length
  },
}

/** Letters are shortcuts again. */
export function leaveFields(): void {
  document.querySelector('main')?.focus({ preventScroll: true })
}

/** Gives the keys back to the prompt. */
export function focusPrompt(): void {
  const prompt = document.querySelector('main')
  const field = prompt?.querySelector<HTMLElement>('[data-answer], [data-dice]')
  ;(field ?? prompt)?.focus({ preventScroll: true })
  if (field) scrollToUnlessTyping(prompt)
}

/** Focuses the question that waits for words. False if there is none, or it is covered. */
export function focusWaitingWords(): boolean {
  const field = document.querySelector<HTMLElement>('[data-waits-for-words]')
  field?.focus({ preventScroll: true })
  return field !== null && field === document.activeElement
}

/** Gives a way back to the caret. A closing dialog returns the focus to a field, but not the caret. */
export function rememberCaret(): () => void {
  const field = document.activeElement
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {}
  return () => {
    if (!isTextField(field)) return
    field.blur()
    field.focus({ preventScroll: true })
    if (isEditor(field) && anchorNode?.isConnected && focusNode?.isConnected)
      getSelection()?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset)
  }
}
