import type { ChallengeView, ContributionView } from '../../../../shared/procedures/challenge'
import type { AssistView, RollView } from '../../../../shared/procedures/roll'
import { useTable } from '../../../client/stores/table'

/** One character's part in a Group Challenge. */
interface Row {
  /** Their accepted roll, or else their open one. */
  roll?: ContributionView | RollView
  isAccepted: boolean
  /** The Assistance that they get. */
  assist?: AssistView
}

export function rowOf({ contributions, assists }: ChallengeView, id: string): Row {
  const accepted = contributions.find(({ character }) => character === id)
  return {
    roll: accepted ?? useTable().rollOf(id),
    isAccepted: accepted !== undefined,
    assist: assists.find(({ target }) => target === id),
  }
}
