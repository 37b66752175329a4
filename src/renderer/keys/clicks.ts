/**
 * A double-click is one action. By its second click the screen has often changed, so that click
 * would land on whatever has come under the pointer.
 */

let lastClicked: Element | null = null

function onClick(event: MouseEvent): void {
  const control =
    event.target instanceof Element && event.target.closest('button, label, input, summary, li')
  const again =
    control === lastClicked && lastClicked?.matches('[data-repeats], .keypad *, .stepper *')
  if (event.detail > 1 && control && !again) {
    event.preventDefault()
    event.stopImmediatePropagation()
  } else lastClicked = control || null
}

/** Only a keypad, a stepper, and a button marked `data-repeats` take quick clicks one by one. */
export function guardClicks(): void {
  addEventListener('click', onClick, true)
}
