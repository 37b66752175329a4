/**
 * Replays a queued key. Browsers ignore synthetic key events, so this does the default action too.
 */
import { doubledEnters, strokeOf } from './stroke'
import { nextIn } from '../next-in'

const FOCUSABLE = ':is(button, input, select, textarea, summary):not(:disabled, [tabindex="-1"])'

/** Where each of these keys takes the caret, and how far. */
const CARET_MOVES: Record<string, [direction: string, granularity: string] | undefined> = {
  ArrowLeft: ['left', 'character'],
  ArrowRight: ['right', 'character'],
  ArrowUp: ['backward', 'line'],
  ArrowDown: ['forward', 'line'],
  Home: ['backward', 'lineboundary'],
  End: ['forward', 'lineboundary'],
}

/** Only `execCommand` keeps a field's undo history. It fires no `beforeinput`, so this does. */
export function insert(data: string): void {
  const warning = new InputEvent('beforeinput', { inputType: 'insertText', data, cancelable: true })
  if (document.activeElement?.dispatchEvent(warning))
    document.execCommand('insertText', false, data)
}

function tabFrom(element: Element, backwards: boolean): void {
  const stops = [
    ...(element.closest('dialog') ?? document).querySelectorAll<HTMLElement>(FOCUSABLE),
  ]
  const side = backwards ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING
  // A group of radio buttons is one stop.
  const beyond = stops.filter(
    (stop) =>
      element.compareDocumentPosition(stop) & side && !stop.matches('[type=radio]:not(:checked)'),
  )
  beyond.at(backwards ? -1 : 0)?.focus()
}

/** The arrows go round a group of radio buttons, and stop at the ends of a list. */
function pickBeside(control: HTMLInputElement | HTMLSelectElement, by: number): void {
  if (control instanceof HTMLSelectElement) {
    if (!control.options[control.selectedIndex + by]) return
    control.selectedIndex += by
    control.dispatchEvent(new Event('change', { bubbles: true }))
    return
  }
  const next = nextIn([...document.getElementsByName(control.name)], control, by)
  next?.focus()
  next?.click()
}

export function replay(original: KeyboardEvent): void {
  const target = document.activeElement ?? document.body
  const event = new KeyboardEvent('keydown', original)
  if (doubledEnters.has(original)) doubledEnters.add(event)
  if (!target.dispatchEvent(event)) return
  const stroke = strokeOf(event)
  if (stroke.command && stroke.key === 'a') document.execCommand('selectAll')
  if (stroke.command) return
  const { key, shiftKey } = event
  const move = CARET_MOVES[key]
  const pressable = target.matches('button, summary, [type=checkbox], [type=radio]')
  const isChoice = target.matches('select, [type=radio]')
  if (key === 'Tab') tabFrom(target, shiftKey)
  else if (isChoice && key.startsWith('Arrow'))
    pickBeside(target as HTMLInputElement | HTMLSelectElement, /Down|Right/.test(key) ? 1 : -1)
  else if (pressable && (key === 'Enter' || key === ' ')) (target as HTMLElement).click()
  else if (key === 'Enter' && target instanceof HTMLInputElement) target.form?.requestSubmit()
  else if (key === 'Enter') insert('\n')
  else if (key === 'Backspace') document.execCommand('delete')
  else if (key === 'Delete') document.execCommand('forwardDelete')
  else if (move) getSelection()?.modify(shiftKey ? 'extend' : 'move', ...move)
  else if ([...key].length === 1) insert(key)
}
