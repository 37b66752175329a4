/** Sorts keys into those that are text, those that press a focused control, and shortcuts. */
import { guardClicks } from './clicks'
import { offerKey } from './layers'
import { isTextField, strokeOf, type Stroke } from './stroke'
import { catchTypeAhead } from './type-ahead'

/** What each field held after it was last typed in. */
const typedIn = new WeakMap<EventTarget, string>()

/** The field whose typing has just been undone to nothing, and can still be redone. */
let emptied: EventTarget | null = null

export function wasTypedIn(target: unknown): boolean {
  return isTextField(target) && typedIn.get(target) === target.value
}

/** Undo and redo belong to a text field while it holds what was typed there, and else to the game. */
export function ownsUndo(target: unknown, way: 'undo' | 'redo'): boolean {
  if (way === 'redo' && target === emptied) return true
  // After the game's undo, the next redo is the game's too.
  emptied = null
  return wasTypedIn(target)
}

function onInput(event: Event): void {
  const { target } = event
  if (!isTextField(target)) return
  const allUndone = (event as InputEvent).inputType === 'historyUndo' && target.value === ''
  emptied = allUndone ? target : null
  if (allUndone) typedIn.delete(target)
  else typedIn.set(target, target.value)
}

function isTheControls({ key, shift, command }: Stroke, target: EventTarget | null): boolean {
  if (key === 'Escape' || !(target instanceof Element)) return false
  if (command && /^[yz]$/.test(key)) return ownsUndo(target, key === 'y' || shift ? 'redo' : 'undo')
  if (command) return isTextField(target)
  if (isTextField(target) || target.matches('select')) return true
  if (target.matches('[type=radio]') && key.startsWith('Arrow')) return true
  return (key === 'Enter' || key === ' ') && target.matches('button, summary, a')
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return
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
  guardClicks()
  addEventListener('keydown', onKey)
  addEventListener('mousedown', onMouseDown)
  addEventListener('input', onInput)
}
