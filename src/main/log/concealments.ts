/** Which ticks and conditions only the GM may see. */
import type { GameEvent, PastEntry } from '../engine/types'

/** The entries of a clock or a character stay secret if it was a secret then, or has been since. */
export class Concealments {
  /** Each time that one was left secret, with how many entries the log had then. */
  private marks: { depth: number; key: string; entries: number }[] = []

  /** Gives whether it may have hidden any. */
  advance(event: GameEvent, depth: number, entries: number): boolean {
    const key =
      (event.type === 'clockSet' && event.clock.secret && `clock ${event.clock.id}`) ||
      (event.type === 'characterEdited' &&
        event.character.secret &&
        `character ${event.character.id}`)
    if (key) this.marks.push({ depth, key, entries })
    return Boolean(key)
  }

  retreat(depth: number): void {
    while ((this.marks.at(-1)?.depth ?? depth) > depth) this.marks.pop()
  }

  adopt(from: Concealments): void {
    this.marks = [...from.marks]
  }

  hides({ event, before, index }: PastEntry): boolean {
    if (event.type !== 'clockTicked' && event.type !== 'conditionChanged') return false
    const [kind, id, all] =
      event.type === 'clockTicked'
        ? ['clock', event.clock, before.clocks]
        : ['character', event.character, before.characters]
    return (
      all.some((each) => each.id === id && each.secret) ||
      this.marks.some(({ key, entries }) => key === `${kind} ${id}` && entries > index)
    )
  }
}
