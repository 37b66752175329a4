/** What the screens ask of a narrative tool, and the wording that the tools share. */
import type { Component } from 'vue'
import { ELEMENT_KIND_NAMES, type ElementKind } from '../../shared/game'
import type { WorldElement } from '../../shared/log'
import type { SubjectView } from '../../shared/procedures/activity'
import type { Heading } from '../ask/choice'

export interface Said {
  who: string
  text: string
}

export interface ToolScreen<View> {
  /** The GM's prompt. It takes the view as `tool`. */
  prompt: Component
  heading(tool: View): Heading
  /** Who has said what in it. */
  said?(tool: View): Said[]
  /** A line under its outcome. */
  remark?(tool: View): string
}

export function saidBefore({ about }: SubjectView, who: string): Said[] {
  return about === null ? [] : [{ who, text: about }]
}

/** Only a new element is filed as it is written. */
export function filing(element?: WorldElement): {
  kinds?: Record<ElementKind, string>
  kind?: ElementKind
} {
  return element ? {} : { kinds: ELEMENT_KIND_NAMES, kind: 'other' }
}
