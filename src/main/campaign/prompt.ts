import type { Slot, Slots, State, Tool } from '../engine/state'

const hasFace = (slot: Slot): boolean => slot.now !== null

function allIn({ d8, d6 }: Slots): boolean {
  return d8.every(hasFace) && d6.every(hasFace)
}

function stageOf(tool: Tool): string {
  if (tool.kind === 'invite') return tool.answer ? 'answered' : 'asked'
  if (tool.kind === 'proposal' && !tool.givers) return 'voting'
  return allIn(tool.slots) ? 'review' : 'waiting'
}

/** Whether the table is asked the same thing, however far along the answer is. */
export function samePrompt(a: State, b: State): boolean {
  return (
    a.session?.number === b.session?.number &&
    a.tool?.kind === b.tool?.kind &&
    (a.tool && stageOf(a.tool)) === (b.tool && stageOf(b.tool)) &&
    a.challenge?.leader === b.challenge?.leader &&
    a.rolls.length === b.rolls.length &&
    a.rolls.every((roll, at) => {
      const other = b.rolls[at]
      return roll.character === other?.character && allIn(roll.slots) === allIn(other.slots)
    })
  )
}
