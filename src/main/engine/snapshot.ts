/** A new volume or a clean copy starts from a snapshot of another campaign. */
import { impossible, unchanged, type Effects } from './rule'
import { EMPTY_STATE } from './state'
import type { Packed } from './types'

/** Whether a carried entry includes the parts of the state that its event refers to. */
function hasNeededState({ event, before = {} }: Packed): boolean {
  const { tool, challenge, rolls = [], clocks = [] } = before
  const hasRoll = (id: string): boolean => rolls.some(({ character }) => character === id)
  switch (event.type) {
    case 'proposalSettled':
      return tool?.kind === 'proposal'
    case 'inviteSettled':
      return tool?.kind === 'invite'
    case 'deusSettled':
      return (
        tool?.kind === 'deus' && (!('character' in tool.target) || hasRoll(tool.target.character))
      )
    case 'rollSettled':
      return hasRoll(event.character)
    case 'challengeCancelled':
    case 'threadDropped':
      return Boolean(challenge)
    case 'clockTicked':
      return clocks.some(({ id }) => id === event.clock)
    default:
      return true
  }
}

export const snapshotEffects = {
  volumeOpened: (before, { state }) =>
    before === EMPTY_STATE ? state : impossible('a volume opens in mid-campaign'),
  pageCarried: unchanged,
  entryCarried: (state, { packed }) =>
    !packed || hasNeededState(packed)
      ? state
      : impossible('a carried entry lacks what it tells of'),
} satisfies Effects

/** A carried event was played in another file, so undo stops at it. */
export function isCarried(event?: { type: string }): boolean {
  return event?.type === 'pageCarried' || event?.type === 'entryCarried'
}
