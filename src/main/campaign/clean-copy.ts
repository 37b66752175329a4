import type { GameEvent } from '../engine/events'
import type { Step } from './format'

/**
 * The steps as they may be shared: no GM-only notes, and no wording that a later edit replaced in
 * a note, a scene heading or another edit. It plays to the same state and the same shared log.
 */
export function cleaned(steps: readonly Step[]): Step[] {
  const secret = new Map<string, boolean>()
  const written = new Set<string>()
  /** Which of their final wordings holds depends on when each was written. */
  const amended = new Set<string>()
  const lastEdits = new Map<string, GameEvent & { type: 'entryEdited' }>()
  const keyOf = (entry: string, field: string): string => JSON.stringify([entry, field])

  for (const event of steps.flatMap((step) => step.events)) {
    if (event.type === 'noteWritten' || event.type === 'sceneSet') written.add(event.entry)
    if (event.type === 'proposalAmended') amended.add(event.of)
    if (event.type === 'noteWritten') secret.set(event.entry, event.gmOnly)
    else if (event.type === 'entryEdited') lastEdits.set(keyOf(event.of, event.field), event)
    else if (event.type === 'entryFlagged' && event.gmOnly !== undefined) {
      secret.set(event.of, event.gmOnly)
    }
  }

  function shared(event: GameEvent): GameEvent[] {
    switch (event.type) {
      case 'noteWritten':
      case 'sceneSet': {
        if (secret.get(event.entry)) return []
        const { text } = lastEdits.get(keyOf(event.entry, 'text')) ?? event
        return [event.type === 'sceneSet' ? { ...event, text } : { ...event, text, gmOnly: false }]
      }
      case 'entryStruck':
        return secret.get(event.of) ? [] : [event]
      case 'entryEdited':
        if (event.field === 'wording' && amended.has(event.of)) return [event]
        return !written.has(event.of) && lastEdits.get(keyOf(event.of, event.field)) === event
          ? [event]
          : []
      case 'entryFlagged': {
        const { type, of, starred } = event
        return secret.get(of) || starred === undefined ? [] : [{ type, of, starred }]
      }
      default:
        return [event]
    }
  }

  return steps
    .map((step) => ({ ...step, events: step.events.flatMap(shared) }))
    .filter((step) => step.events.length > 0)
}
