/** Sorts keys into those that are text, those that press a focused control, and shortcuts. */
import { offerKey } from './layers'
import { isTextField, strokeOf, type Stroke } from './stroke'
import { catchTypeAhead } from './type-ahead'

const typedIn = new WeakSet<EventTarget>()

/** Undo belongs to a text field once something has been typed in it, and else to the game. */
export function ownsUndo(target: unknown): boolean {
  return isTextField(target) && typedIn.has(target)
}

function isTheControls({ key, command }: Stroke, target: EventTarget | null): boolean {
  if (key === 'Escape' || !(target instanceof Element)) return false
  if (command) return ownsUndo(target)
  if (isTextField(target) || target.matches('select')) return true
  if (target.matches('[type=radio]') && key.startsWith('Arrow')) return true
  return (key === 'Enter' || key === ' ') && target.matches('button, summary, a')
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return
  const stroke = strokeOf(event)
  // Alt with a letter opens a menu, though on some layouts Alt is how a bracket is typed.
  if (event.altKey && /^[a-z]$/.test(stroke.key)) return
  if (!isTheControls(stroke, event.target) && offerKey(stroke)) event.preventDefault()
}

/** A clicked button does not keep the focus, or the next Enter would press it again. */
function onMouseDown(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null
  if (!button || button.closest('dialog')) return
  event.preventDefault()
  const typing = document.activeElement
  if (isTextField(typing) && !typing.closest('main, aside')?.contains(button)) typing.blur()
}

export function listenForKeys(): void {
  catchTypeAhead()
  addEventListener('keydown', onKey)
  addEventListener('mousedown', onMouseDown)
  addEventListener('input', ({ target }) => target && typedIn.add(target))
}
