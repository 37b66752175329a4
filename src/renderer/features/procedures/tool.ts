/** What the screens ask of a narrative tool, and the wording that the tools share. */
import { ELEMENT_KIND_NAMES, type ElementKind } from '../../../shared/game'
import { underName } from '../../../shared/links'
import type { Listed } from '../../../shared/world'
import type { SubjectView } from '../../../shared/procedures/activity'
import type { Heading } from '../../ui/fields/choice'
import type { Filing } from '../world/filing'
import type { Reach } from '../world/use-filing'

export interface Said {
  who: string
  text: string
}

export interface ToolWording<View> {
  heading(tool: View): Heading
  /** Who has said what in it. */
  said?(tool: View): Said[]
  /** A line under its outcome. */
  remark?(tool: View): string
}

export function saidBefore({ about, name, replace }: SubjectView): Said[] {
  if (about === null) return name ? [{ who: 'New in the World', text: name }] : []
  return [{ who: replace ? 'Rewording' : 'Adding to', text: underName(name, about) }]
}

/** What to call the words that go with an accept. */
export function closingLabel({ about, replace }: SubjectView, ofANewOne: string): string {
  if (about === null) return ofANewOne
  return replace ? 'Its whole new wording, in place of the old' : 'The fact that this adds'
}

/** With no element in mind, the words say where they go. */
export function filing(element?: Listed): {
  kinds?: Record<ElementKind, string>
  kind?: ElementKind
  reach?: Reach
} {
  return element ? {} : { kinds: ELEMENT_KIND_NAMES, kind: 'other', reach: 'public' }
}

/** The fields of a command that say what it is about. */
export function subjectOf(
  element: Listed | undefined,
  kind?: ElementKind,
  filed?: Filing,
): { element?: string; kind?: ElementKind; name?: string } {
  const existing = element ?? filed?.element
  return existing ? { element: existing.id } : { kind, ...(filed?.name && { name: filed.name }) }
}
