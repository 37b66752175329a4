/** After a reload, the question that was being answered is asked again. */
import { OPEN_QUESTION, type OpenQuestion } from '../ask/choice'
import { contribute } from '../procedures/challenge/flow'
import { answer, suggest } from '../procedures/invite/flow'
import { counter } from '../procedures/proposal/flow'
import { tellHelp } from '../procedures/roll/assistance'
import { press } from '../procedures/roll/flow'
import { useDrafts } from '../stores/drafts'
import { useTable } from '../stores/table'
import { describe } from './writing'

export async function reopenQuestion(): Promise<void> {
  const stored = useDrafts().get(OPEN_QUESTION)
  if (!stored) return
  useDrafts().set(OPEN_QUESTION, null)
  const { flow, activity, who = '' } = JSON.parse(stored) as OpenQuestion
  const { tool, challenge, rolls } = useTable().game
  const roll = rolls.find(({ id }) => id === activity)
  if (tool ? tool.id !== activity : !roll && challenge?.id !== activity) return
  if (flow === 'describe') await describe()
  else if (flow === 'contribute') await contribute(who)
  else if (flow === 'counter' && tool?.kind === 'proposal' && tool.voting) await counter(tool, who)
  else if (flow === 'answer' && tool?.kind === 'invite') await answer(tool, who)
  else if (flow === 'suggest' && tool?.kind === 'invite') await suggest(tool)
  else if (flow === 'press' && roll) await press(roll)
  else if (flow === 'tellHelp' && roll) await tellHelp(roll)
}
