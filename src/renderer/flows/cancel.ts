/** Cancelling what is open, so that its words come along if it is started again. */
import type { Command } from '../../shared/commands'
import { leaveOver } from '../ask/leftovers'
import { useHost } from '../stores/host'
import { useTable } from '../stores/table'

type Words = [idea: string, text: string | undefined]

function openWords(): Words[] {
  const { game, roll } = useTable()
  const { tool, challenge } = game
  if (tool?.kind === 'proposal') {
    const counters = tool.votes.map(({ player, counter }): Words => [`counter:${player}`, counter])
    return [['proposal', tool.text], ...counters]
  }
  if (tool?.kind === 'invite') {
    const { text, answer, suggestion } = tool
    return [
      ['question', text],
      ['answer', answer?.text],
      ['suggestion', suggestion?.text],
    ]
  }
  if (tool) return []
  return [roll ? ['roll', roll.text] : ['challenge', challenge?.text]]
}

export async function cancelOpen(command: Command): Promise<void> {
  // Before the step, as the keys that follow it are let go the moment that it is done.
  for (const [idea, text = ''] of openWords()) leaveOver(idea, text)
  await useHost().play(command)
}
