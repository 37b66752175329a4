/** Cancelling what is open, so that its words come along if it is started again. */
import type { Command } from '../../../../shared/commands'
import { leaveOver } from '../../asking/leftovers'
import { flowsOf } from '../../procedures/tool-flows'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'

type Words = [idea: string, text: string | undefined]

function openWords(): Words[] {
  const { game, roll } = useTable()
  const { tool, challenge } = game
  if (tool) return flowsOf(tool).words(tool)
  return [roll ? ['roll', roll.text] : ['challenge', challenge?.text]]
}

export async function cancelOpen(command: Command): Promise<void> {
  // Before the step, as the keys that follow it are let go the moment that it is done.
  for (const [idea, text = ''] of openWords()) leaveOver(idea, text)
  await useHost().play(command)
}
