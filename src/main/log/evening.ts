/** Clocks and conditions, in the log's words. */
import { listOf } from '../../shared/words'
import { characterName } from '../engine/lookup'
import type { Clock, EveningEvents, State } from '../engine/types'
import { mainText, type StepNames, type Tellers } from './context'

function reading({ name, size }: Clock, value: number): string {
  if (size === null) return `“${name}” stands at ${value}`
  return value === size
    ? `“${name}” is full, at ${size} of ${size}`
    : `“${name}” stands at ${value} of ${size}`
}

/** A sentence for each character with conditions, and for each clock that is running. */
export function conditionsAndClocks(at: State): string[] {
  const conditions = at.characters.flatMap(({ id, retired }) => {
    const own = at.conditions.flatMap(({ character, text }) => (character === id ? text : []))
    return own.length > 0 && !retired ? `${characterName(at, id)}: ${listOf(own)}.` : []
  })
  const running = at.clocks.filter(({ retired }) => !retired)
  return [...conditions, ...running.map((clock) => `${reading(clock, clock.value)}.`)]
}

export const eveningTellers: Tellers<'clockTicked' | 'conditionChanged'> = {
  clockTicked(context, { clock: id, delta, text }) {
    const clock = context.at.clocks.find((each) => each.id === id) as Clock
    return {
      headline: reading(clock, clock.value + delta),
      filled: clock.value + delta === clock.size || undefined,
      texts: [mainText(context, 'Why', text)],
      changes: [`${clock.name} ${delta > 0 ? '+' : '−'}${Math.abs(delta)}`],
    }
  },
  conditionChanged: (context, { character, text, cleared }) => ({
    headline: `${characterName(context.at, character)} ${cleared ? 'is rid of' : 'takes'} the condition “${text}”`,
    texts: [mainText(context, 'Note')],
  }),
}

export const eveningSteps: StepNames<keyof EveningEvents> = {
  planSet: () => 'a change to the plan',
  looseEndClosed: () => 'closing a loose end',
  clockSet: ({ clock }) => `setting the clock “${clock.name}”`,
  clockTicked: () => 'ticking a clock',
  conditionChanged: (event, { character }) => `${character(event.character)}’s condition`,
  conditionsSet: () => 'striking an entry',
}
