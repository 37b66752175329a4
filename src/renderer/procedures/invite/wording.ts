import type { InviteView } from '../../../shared/procedures/invite'
import type { Heading, Reminder } from '../../ask/choice'
import { useTable } from '../../stores/table'
import { saidBefore, type Said } from '../tool'

const YES_OR_NO =
  /^\W*(is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|shall|should|may|might|must)(n['’]?t|['’]t)?\b|^\W*won['’]t\b/i

export const INVITE: Reminder = {
  rule: 'The asker pays one for an answer, and another if the answerer takes a change to it.',
  house: 'Nobody answers their own question.',
}

export function adviceOn(question: string): string {
  if (!YES_OR_NO.test(question)) return ''
  return 'A yes or a no could settle that. Who, what, why or how leaves more room.'
}

export function inviteHeading({ player, text, answer }: InviteView): Heading {
  const { playerName } = useTable()
  const title = answer
    ? `${playerName(answer.player)} answers ${playerName(player)}`
    : `${playerName(player)} asks. Who answers?`
  return { over: 'Invite', title, quote: text }
}

export function inviteSaid(invite: InviteView): Said[] {
  const { answer, suggestion } = invite
  return [
    ...saidBefore(invite),
    ...(answer?.text ? [{ who: useTable().playerName(answer.player), text: answer.text }] : []),
    ...(suggestion
      ? [{ who: `A change, ${suggestion.accepted ? 'taken' : 'declined'}`, text: suggestion.text }]
      : []),
  ]
}
