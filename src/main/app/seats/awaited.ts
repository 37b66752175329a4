/** Whom the table is waiting for. */
import type { AwaitedPlayer } from '../../../shared/seats'
import type { GameView } from '../../../shared/view'

function waitingFor(to: AwaitedPlayer['to'], players: string[]): AwaitedPlayer[] {
  return [...new Set(players)].map((player) => ({ player, to }))
}

/** The characters who have a die to throw, or a roll to open. */
function throwers({ challenge, rolls }: GameView): string[] {
  const unthrown = rolls.flatMap(({ character, dice, assist }) =>
    dice.flatMap(({ face, assister }) =>
      face ? [] : (assister && assist?.character) || character,
    ),
  )
  if (!challenge) return unthrown
  const done = challenge.contributions.map(({ character }) => character)
  const members = challenge.members.filter((id) => !done.includes(id))
  const rows = members.length > 0 ? members : [challenge.leader]
  return [...rows.filter((id) => !rolls.some(({ character }) => character === id)), ...unthrown]
}

/** `view` is the GM's, for its options. */
export function awaitedIn(view: GameView): AwaitedPlayer[] {
  const { tool, characters, options } = view
  if (tool?.kind === 'proposal' && tool.voting) {
    const voters = options?.players.filter(({ vote }) => vote === null).map(({ id }) => id) ?? []
    const voted = tool.votes.map(({ player }) => player)
    return waitingFor(
      'vote',
      voters.filter((id) => !voted.includes(id)),
    )
  }
  if (tool?.kind === 'invite') {
    return waitingFor('answer', tool.answer && tool.suggestion?.open ? [tool.answer.player] : [])
  }
  if (tool) return waitingFor('throw', tool.waiting ? [tool.player] : [])
  const ids = throwers(view)
  return waitingFor(
    'throw',
    characters.filter(({ id }) => ids.includes(id)).map(({ player }) => player),
  )
}
