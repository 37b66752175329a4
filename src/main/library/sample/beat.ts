import type { Command } from '../../../shared/commands'

/** Commands played in turn, or something to do to the entry that was last made. */
export type Beat = Command | 'star' | { caption: string }
