/** Which entries only the GM may see. */
import { isStruck } from '../engine/context'
import type { GameEvent, LogIndex, PastEntry } from '../engine/types'
import type { World } from '../world/world'
import { isGmOnly } from './record'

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

interface Log extends Pick<LogIndex, 'entry' | 'hides'> {
  world: World
}

/** Whether a note, an entry of the World, or the reveal of either, is for the GM alone. */
export function isHidden(log: Log, past: PastEntry): boolean {
  const { event } = past
  if (event.type === 'revealed') {
    const told = log.entry(event.target ?? '')
    if (event.element === undefined)
      return told !== undefined && (log.hides(told) || isStruck(told))
    if (told && log.hides(told)) return true
  }
  if (!('element' in event)) return isGmOnly(past)
  return log.world.of(past)?.hides(past) ?? false
}
