import type { Command } from '../../../shared/commands'

/** Shows the first so many facts of a page, whose ids are only known once it is written. */
interface Showing {
  show: string
  facts: number
}

/** Commands played in turn, or something to do to the entry that was last made. */
export type Beat = Command | 'star' | { caption: string } | Showing
