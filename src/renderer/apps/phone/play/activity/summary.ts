/** Describes the open activity for one player's phone. */
import type { RollView } from '../../../../../shared/procedures/roll'
import { listOf } from '../../../../../shared/text/words'
import { useTable } from '../../../../client/stores/table'
import { rollHeading } from '../../../../features/procedures/roll/wording'
import type { Said } from '../../../../features/procedures/tool'
import { wordingOf } from '../../../../features/procedures/wordings'
import type { Heading } from '../../../../ui/fields/choice'
import { player } from '../../common/seat'

export interface ActivitySummary extends Partial<Heading> {
  /** The id of the player who started it. */
  by?: string | null
  /** The name of the page that an idea is about. */
  subject?: string
  said?: Said[]
  /** It is a Proposal or an Invite, whose quote is drawn large. */
  isIdea?: boolean
}

/** The open roll, unless it is part of a Group Challenge or has a tool on top of it. */
export function standaloneRoll(): RollView | undefined {
  const { game, roll } = useTable()
  return game.tool || game.challenge ? undefined : roll
}

export function summarizeActivity(): ActivitySummary | null {
  const { game, playerName, characterName, character } = useTable()
  const { tool, challenge } = game
  if (tool) {
    const wording = wordingOf(tool)
    const summary = { ...wording.heading(tool), by: tool.player, said: wording.said?.(tool) }
    const isMine = tool.player === player.value
    const name = playerName(tool.player)
    if (tool.kind === 'deus') return summary
    // The page's name is shown as a link, so the line that quotes the page is left out.
    const isNamed = tool.name && (tool.about === null || !tool.replace)
    const idea = {
      ...summary,
      isIdea: true,
      subject: tool.name,
      said: summary.said?.slice(isNamed ? 1 : 0),
    }
    if (tool.kind === 'invite')
      return { ...idea, over: isMine ? 'You ask' : `${name} asks`, title: '' }
    const over = isMine ? 'You propose' : `${name} proposes`
    return { ...idea, over, title: tool.voting ? '' : summary.title }
  }
  if (challenge) {
    const { leader, members, text: quote } = challenge
    const title = `${characterName(leader)} leads ${listOf(members.map(characterName))}`
    return { over: 'Group Challenge', title, quote, by: character(leader)?.player }
  }
  const roll = standaloneRoll()
  return roll ? { ...rollHeading(roll), by: character(roll.character)?.player } : null
}
