import type { InviteView } from '../../../../shared/procedures/invite'
import { onePoolUnit } from '../../../../shared/text/words'
import { useTable } from '../../../client/stores/table'
import { yesOrNo, type Choice, type Heading, type Reminder } from '../../../ui/fields/choice'
import { saidBefore, type Said } from '../tool'

const YES_OR_NO =
  /^\W*(is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|shall|should|may|might|must)(n['’]?t|['’]t)?\b|^\W*won['’]t\b/i

export function inviteReminder(): Reminder {
  const one = onePoolUnit(useTable().game.rules.currency)
  return {
    rule: `The asker pays ${one} for an answer, and another if the answerer takes a change to it.`,
    house: 'Nobody answers their own question.',
  }
}

export function adviceOn(question: string): string {
  if (!YES_OR_NO.test(question)) return ''
  return 'A yes or a no could settle that. Who, what, why or how leaves more room.'
}

export function inviteHeading({ player, text, answer, suggestion }: InviteView): Heading {
  const { playerName } = useTable()
  if (answer && suggestion?.open) {
    return {
      over: 'Invite',
      title: `Does ${playerName(answer.player)} take the change?`,
      quote: text,
    }
  }
  const title = answer
    ? `${playerName(answer.player)} answers ${playerName(player)}`
    : `${playerName(player)} asks. Who answers?`
  return { over: 'Invite', title, quote: text }
}

export function acceptChangeChoices(asker: string): Choice<boolean>[] {
  return yesOrNo(`${useTable().playerName(asker)} pays one more`, 'the answer stands')
}

export function inviteSaid(invite: InviteView): Said[] {
  const { answer, suggestion } = invite
  const fate = suggestion?.open ? 'suggested' : suggestion?.accepted ? 'taken' : 'declined'
  return [
    ...saidBefore(invite),
    ...(answer?.text ? [{ who: useTable().playerName(answer.player), text: answer.text }] : []),
    ...(suggestion ? [{ who: `A change, ${fate}`, text: suggestion.text }] : []),
  ]
}
