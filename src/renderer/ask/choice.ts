export interface Choice<T = unknown> {
  value: T
  label: string
  detail?: string
  /** Its key, if not the digit of its place. */
  key?: string
  /** From 0 to 1, drawn as a bar. */
  chance?: number
  disabled?: boolean
  /** Set where a choice is a toggle. */
  on?: boolean
}

/** The first ten have digits, as on the keyboard's top row. */
export function keyed<T>(choices: Choice<T>[]): Choice<T>[] {
  return choices.map((choice, at) => ({ key: at < 10 ? String((at + 1) % 10) : '', ...choice }))
}

export interface Heading {
  /** The procedure's name. */
  over: string
  title: string
  /** Somebody's words, that the question is about. */
  quote?: string
  hint?: string
}
