/** Clicks that come too soon: the second of a double-click, and one ahead of waiting keys. */
import { areKeysWaiting, holdBehindKeys } from './type-ahead'

let lastClicked: Element | null = null
let isPressHeld = false

function repeats(control: Element | null): boolean {
  return control?.matches('[data-repeats], .keypad *, .stepper *') ?? false
}

/** By the second click the screen has often changed, and something else is under the pointer. */
function isDoubled(event: MouseEvent): boolean {
  const control =
    event.target instanceof Element && event.target.closest('button, label, input, summary, li')
  const again = control === lastClicked && repeats(lastClicked)
  if (event.detail > 1 && control && !again) return true
  lastClicked = control || null
  return false
}

function stop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** It would take the focus from the field that the waiting keys, or the first click, are for. */
function onPress(event: MouseEvent): void {
  if (!event.isTrusted) return
  isPressHeld = areKeysWaiting()
  const isSecond = event.detail > 1 && lastClicked?.matches('button') && !repeats(lastClicked)
  if (isPressHeld || isSecond) stop(event)
}

/** If those keys have taken its target away, what the GM aimed at is gone. */
function replay(click: MouseEvent, target: Element): void {
  if (!target.isConnected || target.closest(':disabled')) return
  if (target.dispatchEvent(new MouseEvent('mousedown', click))) {
    target.closest<HTMLElement>('button, input, select, textarea, [tabindex]')?.focus()
  }
  target.dispatchEvent(new MouseEvent('click', click))
}

function onClick(event: MouseEvent): void {
  const { target, isTrusted } = event
  if (!isTrusted) return
  const wasHeld = isPressHeld
  isPressHeld = false
  if (isDoubled(event)) stop(event)
  else if (wasHeld && target instanceof Element) holdBehindKeys(event, () => replay(event, target))
}

/** Only a keypad, a stepper, and a button marked `data-repeats` take quick clicks one by one. */
export function guardClicks(): void {
  addEventListener('mousedown', onPress, true)
  addEventListener('click', onClick, true)
}
