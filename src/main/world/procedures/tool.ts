/** What the World asks of a narrative tool that establishes a fact. */
import { sentence, sentences } from '../../../shared/prose'
import type { Credit, PastEntry, Tool } from '../../engine/types'

export interface ToolFact<T extends Tool> {
  wording(entry: PastEntry, tool: T): string
  /** Whether that takes the place of an existing element's wording. */
  replaces(entry: PastEntry, tool: T): boolean
  /** Who established it, and how. */
  credit(entry: PastEntry, tool: T): Credit
}

/** The table changed it, and nobody has yet written down what that comes to. */
export function altered(text: string, how: string, changes: string[]): string {
  const change = sentences(changes)
  return text && change ? `${sentence(text)} (${how}: ${sentence(change)})` : text || change
}
