/** Cancels the open activity, and keeps its text in case it is started again. */
import type { Command } from '../../../../shared/commands'
import { saveLeftover } from '../../questions/leftovers'
import { setContributionText } from '../../procedures/challenge/flow'
import type { KeyedText } from '../../procedures/flows'
import { rollLeftoverKey } from '../../procedures/roll/hiding'
import { flowsOf } from '../../procedures/tool-flows'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'

function openTexts(): KeyedText[] {
  const { game, roll } = useTable()
  const { tool, challenge } = game
  if (tool) return flowsOf(tool).leftovers(tool)
  if (!challenge) return [[rollLeftoverKey(roll), roll?.text]]
  return roll ? [] : [['challenge', challenge.text]]
}

export async function cancelOpen(command: Command): Promise<void> {
  // This comes before the step, because queued keys are replayed as soon as the step is done.
  for (const [key, text = ''] of openTexts()) saveLeftover(key, text)
  // A member's row outlasts its roll, so the text is kept in that row only.
  const { game, roll } = useTable()
  if (game.challenge && roll && !game.tool) setContributionText(roll.character, roll.text)
  await useHost().play(command)
}
