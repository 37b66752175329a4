import type { ChallengeView } from '../../../../shared/procedures/challenge'
import { useTable } from '../../../client/stores/table'
import type { Heading, Reminder } from '../../../ui/fields/choice'
import { rollTitle } from '../roll/wording'

export const CHALLENGE_REMINDER: Reminder = {
  rule: 'Mixed or better earns the leader a d8. Worse gives the GM Tension, and Disastrous adds a Pressure die too.',
  house: 'Members roll in any order, or together.',
}

export function challengeHeading({ text }: ChallengeView): Heading {
  const { game, roll, characterName } = useTable()
  const title = roll ? rollTitle(roll) : `What does ${characterName(game.highlight)} roll?`
  return { over: 'Group Challenge', title, quote: text }
}
