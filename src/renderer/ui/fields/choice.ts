export interface Choice<T = unknown> {
  value: T
  label: string
  detail?: string
  /** Another name by which typing finds it. */
  alias?: string
  /** It is offered only once something is typed, and after the others. */
  unlisted?: boolean
  /** Its key. The default is the digit of its position. */
  key?: string
  /** From 0 to 1, drawn as a bar. */
  chance?: number
  disabled?: boolean
  /** Set where a choice is a toggle. */
  on?: boolean
}

/** The first ten places have digits, as on the keyboard's top row. */
export function digitAt(place: number): string {
  return place < 10 ? String((place + 1) % 10) : ''
}

export function keyed<T>(choices: Choice<T>[]): Choice<T>[] {
  return choices.map((choice, at) => ({ key: digitAt(at), ...choice }))
}

/** The choices Y and N, each with what it leads to. */
export function yesOrNo(ifYes: string, ifNo: string): Choice<boolean>[] {
  return [
    { value: true, key: 'y', label: 'Yes', detail: ifYes },
    { value: false, key: 'n', label: 'No', detail: ifNo },
  ]
}

export interface Heading {
  /** The procedure's name. */
  over: string
  title: string
  /** The text that the question is about. */
  quote?: string
  hint?: string
  /** It is about a roll that the table does not see. */
  hidden?: boolean
  /** Restarts the flow at the choice of person. Typed text stays in its draft. */
  again?: () => Promise<unknown>
}

/** A question about an open activity. It is asked again after a reload. */
export interface OpenQuestion {
  flow: 'counter' | 'answer' | 'suggest' | 'describe' | 'press' | 'contribute' | 'tellHelp'
  activity: string
  /** The player or character. */
  who?: string
}

/** The key of the draft that stores the `OpenQuestion`. */
export const OPEN_QUESTION = 'question'

/** A short statement of a prompt's rule. `house` is our ruling where the rule texts are silent. */
export interface Reminder {
  rule: string
  house?: string
}
