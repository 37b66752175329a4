/** Log entries for clocks and conditions. */
import { conditionSentences } from '../../../shared/text/conditions'
import { characterName } from '../../engine/lookup'
import type { Clock, State } from '../../engine/types'
import { mainText, type Describers } from './context'

function clockHeadline({ name, size }: Clock, value: number): string {
  if (size === null) return `“${name}” stands at ${value}`
  return value === size
    ? `“${name}” is full, at ${size} of ${size}`
    : `“${name}” stands at ${value} of ${size}`
}

/** A recap names only a few clocks. The table can see the rest on the display. */
const CLOCKS_RECALLED = 2

/** Clocks that are at least half full but not yet full, the nearest to full first. */
function nearlyFullClocks({ clocks }: State): string[] {
  return clocks
    .map((clock) => ({ ...clock, left: (clock.size ?? 0) - clock.value }))
    .filter(({ retired, left, value }) => !retired && left > 0 && left <= value)
    .sort((a, b) => a.left - b.left)
    .slice(0, CLOCKS_RECALLED)
    .map(
      ({ name, left }) =>
        `The clock “${name}” is ${left === 1 ? 'one step' : `${left} steps`} from full.`,
    )
}

/** Sentences that remind the table of conditions and of clocks that are nearly full. */
export function conditionsAndClocks(at: State): string[] {
  const conditions = at.characters.flatMap(({ id, retired }) =>
    at.conditions
      .filter(({ character }) => character === id && !retired)
      .map(({ text }) => ({ by: characterName(at, id), text })),
  )
  return [...conditionSentences(conditions), ...nearlyFullClocks(at)]
}

export const clockAndConditionDescribers: Describers<'clockTicked' | 'conditionChanged'> = {
  clockTicked(context, { clock: id, delta, text }) {
    const clock = context.at.clocks.find((each) => each.id === id) as Clock
    return {
      headline: clockHeadline(clock, clock.value + delta),
      filled: clock.value + delta === clock.size ? clock.name : undefined,
      texts: [mainText(context, 'Why', text)],
      changes: [`${clock.name} ${delta > 0 ? '+' : '−'}${Math.abs(delta)}`],
    }
  },
  conditionChanged(context, { character, text, cleared }) {
    const by = characterName(context.at, character)
    return {
      headline: `${by} ${cleared ? 'is rid of' : 'takes'} the condition “${text}”`,
      texts: [mainText(context, 'Note')],
      condition: { by, text, cleared },
    }
  },
}
