/** Turns the buttons of the open prompt, page or dialog into actions for the finder. */
import { findableButtons, type FindableButton } from '../../../ui/keys/layers'
import type { Action } from './action'

const KEYLESS = 'button.button:enabled:not([aria-keyshortcuts], [aria-expanded], .keypad *)'

/** Buttons that share a label are left out, as the label would not say which is meant. */
function keylessButtons(): FindableButton[] {
  const within = document.querySelector('dialog[open]') ?? document.body
  const all = [...within.querySelectorAll<HTMLElement>(KEYLESS)]
    .filter((button) => button.checkVisibility())
    .map((button) => ({
      label: button.ariaLabel ?? button.innerText.trim(),
      run: () => button.click(),
    }))
  return all.filter(({ label }) => all.filter((each) => each.label === label).length === 1)
}

/** Leaves out any that are already among the `listed` actions. */
export function visibleActions(listed: Action[]): Action[] {
  const offers = findableButtons().filter(
    (offer) =>
      !listed.some(({ label, shortcut }) => label === offer.label && shortcut === offer.shortcut),
  )
  const labels = new Set([...listed, ...offers].map(({ label }) => label))
  const keyless = keylessButtons().filter(({ label }) => !labels.has(label))
  return [...offers, ...keyless].map((offer) => ({ ...offer, needs: 'nothing', where: 'here' }))
}
