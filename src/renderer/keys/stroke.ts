/** A key press, read the same on every keyboard layout. */

export interface Stroke {
  /** A digit, a letter in lower case, or else the browser's name for the key. */
  key: string
  shift: boolean
  /** Ctrl, or Cmd on a Mac. */
  command: boolean
  /** An Enter that came on the heels of another, or from a key held down. */
  doubled: boolean
}

export const doubledEnters = new WeakSet<KeyboardEvent>()

function keyOf({ key, code, shiftKey, altKey }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase()
  // AZERTY's top row gives punctuation unshifted, and a number pad gives arrows with Num Lock off.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]
  if (digit && !shiftKey && !altKey) return digit
  // A Cyrillic or Greek layout goes by the Latin letter printed on the same key.
  const letter = /^\p{L}$/u.test(key) ? /^Key(\w)$/.exec(code)?.[1] : undefined
  return letter?.toLowerCase() ?? key
}

export function strokeOf(event: KeyboardEvent): Stroke {
  return {
    key: keyOf(event),
    shift: event.shiftKey,
    // Windows reports AltGr as Ctrl and Alt together.
    command: (event.ctrlKey || event.metaKey) && !event.altKey,
    doubled: doubledEnters.has(event),
  }
}

export function isDigit({ key }: Stroke): boolean {
  return /^\d$/.test(key)
}

/** Where letters are text. The box for faces is not such a place: it takes dice and shortcuts. */
export function isTextField(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  if (target instanceof HTMLTextAreaElement) return true
  if (!(target instanceof HTMLInputElement) || 'dice' in target.dataset) return false
  return target.type !== 'checkbox' && target.type !== 'radio'
}
