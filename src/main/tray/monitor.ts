import type { TrayLine } from '../../shared/tray'
import { legible } from './lines'

const KEPT = 200
/** Two heartbeats: enough to see that the tray is alive. */
const KEPT_ROUTINE = 6

/** The latest raw lines. Routine ones are kept apart, so that they never push out the rest. */
export class Monitor {
  private lastId = 0
  private readonly notable: TrayLine[] = []
  private readonly routine: TrayLine[] = []

  add(direction: TrayLine['direction'], text: string, routine: boolean): void {
    const [lines, limit] = routine ? [this.routine, KEPT_ROUTINE] : [this.notable, KEPT]
    if (lines.push({ id: ++this.lastId, direction, text }) > limit) lines.shift()
  }

  /** Oldest first. */
  lines(): TrayLine[] {
    return [...this.notable, ...this.routine]
      .sort((a, b) => a.id - b.id)
      .map((line) => ({ ...line, text: legible(line.text) }))
  }
}
