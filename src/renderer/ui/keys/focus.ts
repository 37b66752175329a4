import type { Directive } from 'vue'
import { isTextField } from './stroke'

/** A tray can change the prompt while the GM is typing elsewhere, and must not take their caret. */
export function focusUnlessTyping(element: HTMLElement | null): void {
  const now = document.activeElement
  const home = element?.closest('main, dialog')
  if (isTextField(now) && !home?.contains(now)) return
  element?.focus({ preventScroll: true })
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
}
