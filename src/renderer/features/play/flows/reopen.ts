/** After a reload, the question that was being answered is asked again. */
import { OPEN_QUESTION, type OpenQuestion } from '../../../ui/fields/choice'
import { contribute } from '../../procedures/challenge/flow'
import { tellHelp } from '../../procedures/roll/assistance'
import { press } from '../../procedures/roll/flow'
import { flowsOf } from '../../procedures/tool-flows'
import { useDrafts } from '../../../client/stores/drafts'
import { useTable } from '../../../client/stores/table'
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
  else if (tool) await flowsOf(tool).reopen?.(tool, flow, who)
  else if (flow === 'press' && roll) await press(roll)
  else if (flow === 'tellHelp' && roll) await tellHelp(roll)
}
