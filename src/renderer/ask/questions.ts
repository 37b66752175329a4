/** The kinds of question that a flow can await. */
import { h, type Component } from 'vue'
import { useAsking } from '../stores/asking'
import type { Choice, Heading } from './choice'
import ChoiceQuestion from './ChoiceQuestion.vue'
import TextQuestion from './TextQuestion.vue'

interface Typing<T> {
  typing?: string
  invent?: (name: string) => Choice<T>
}

export function choose<T>(
  heading: Heading,
  choices: Choice<T>[],
  typing: Typing<T> = {},
): Promise<T> {
  return useAsking().ask((onPick) =>
    h(ChoiceQuestion as Component, { heading, choices, ...typing, onPick }),
  )
}

interface Writing<Kind extends string> {
  text?: string
  placeholder?: string
  kinds?: Record<Kind, string>
  kind?: NoInfer<Kind>
  advise?: (text: string) => string
}

/** Ends once `send` has taken the text. */
export function write<Kind extends string>(
  heading: Heading,
  send: (text: string, kind: NoInfer<Kind> | undefined) => Promise<boolean> | boolean,
  writing: Writing<Kind> = {},
): Promise<void> {
  return useAsking().ask((onSent) =>
    h(TextQuestion as Component, { heading, send, ...writing, onSent }),
  )
}
